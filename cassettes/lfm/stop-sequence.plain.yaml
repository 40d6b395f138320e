metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:43569'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:43569/api/generate
    headers:
      Host:
      - '127.0.0.1:43569'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '265'
    body: '{"model":"stand-in","stream":false,"options":{"stop":["<|im_end|>","<|tool_call_end|>","delta"]},"prompt":"<|startoftext|><|im_start|>user\nRepeat \"alpha beta gamma delta epsilon\" in lower case and add nothing else.<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Sat, 02 Jan 2027 14:18:54 GMT'
      Content-Length:
      - '270'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:18:54.063201407Z","response":"alpha beta gamma ","done":true,"done_reason":"stop","total_duration":3842946,"load_duration":1702368,"prompt_eval_count":44,"prompt_eval_duration":682038,"eval_count":4,"eval_duration":636812}'
    chunks: '270@5'
    status:
      message: OK
      code: 200
version: 1
