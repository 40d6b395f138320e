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
      - '223'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>user\nIn one sentence, name the capital of France.<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:22:44 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.635430876Z","response":"The capita","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.636177314Z","response":"l","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.636495119Z","response":" of France","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.636877625Z","response":" is Paris","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.637452772Z","response":".","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.637885372Z","response":"","done":true,"done_reason":"stop","total_duration":5066358,"load_duration":1557186,"prompt_eval_count":30,"prompt_eval_duration":130715,"eval_count":6,"eval_duration":1986131}
    chunks: '104@4 95@4 104@5 103@5 95@6 255@6'
version: 1
