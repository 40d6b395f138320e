metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:39141'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:39141/api/generate
    headers:
      Host:
      - '127.0.0.1:39141'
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
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Sat, 02 Jan 2027 14:22:44 GMT'
      Content-Length:
      - '270'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:44.749841798Z","response":"alpha beta gamma ","done":true,"done_reason":"stop","total_duration":3841825,"load_duration":1714471,"prompt_eval_count":44,"prompt_eval_duration":658553,"eval_count":4,"eval_duration":581519}'
    chunks: '270@5'
version: 1
