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
      - '223'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>user\nIn one sentence, name the capital of France.<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:53 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.949436063Z","response":"The capita","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.949441092Z","response":"l","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.949511344Z","response":" of France","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.949515552Z","response":" is Paris","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.949556188Z","response":".","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.949560867Z","response":"","done":true,"done_reason":"stop","total_duration":4135654,"load_duration":1322807,"prompt_eval_count":30,"prompt_eval_duration":112220,"eval_count":6,"eval_duration":401620}
    chunks: '104@6 95@6 104@6 103@6 95@6 254@6'
    status:
      message: OK
      code: 200
version: 1
