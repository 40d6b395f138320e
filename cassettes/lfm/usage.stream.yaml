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
      - '203'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>user\nGreet me in a few words.<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:22:45 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:22:45.067464087Z","response":"Hello","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:45.067468555Z","response":", and","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:45.068250359Z","response":" welcom","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:45.068255138Z","response":"e","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:45.06832032Z","response":"!","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:45.068338164Z","response":"","done":true,"done_reason":"stop","total_duration":3609059,"load_duration":1296698,"prompt_eval_count":18,"prompt_eval_duration":159529,"eval_count":6,"eval_duration":686548}
    chunks: '99@4 99@5 101@5 95@5 94@5 254@5'
version: 1
