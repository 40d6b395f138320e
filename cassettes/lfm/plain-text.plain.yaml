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
      - '224'
    body: '{"model":"stand-in","stream":false,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>user\nIn one sentence, name the capital of France.<|im_end|>\n<|im_start|>assistant\n","raw":true}'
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
      - '284'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:44.628941834Z","response":"The capital of France is Paris.","done":true,"done_reason":"stop","total_duration":3537014,"load_duration":1958538,"prompt_eval_count":30,"prompt_eval_duration":271438,"eval_count":6,"eval_duration":385212}'
    chunks: '284@5'
version: 1
