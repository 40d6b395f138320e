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
      - '203'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>user\nGreet me in a few words.<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:54 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.395592462Z","response":"Hello","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.396427917Z","response":", and","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.396888098Z","response":" welcom","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.397563864Z","response":"e","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.397568132Z","response":"!","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.397606063Z","response":"","done":true,"done_reason":"stop","total_duration":4785071,"load_duration":1963477,"prompt_eval_count":18,"prompt_eval_duration":119454,"eval_count":6,"eval_duration":2014592}
    chunks: '99@5 99@5 101@5 95@6 95@6 255@6'
    status:
      message: OK
      code: 200
version: 1
