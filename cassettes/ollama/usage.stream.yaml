metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:36205'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:36205/api/chat
    headers:
      Host:
      - '127.0.0.1:36205'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '100'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"Greet me in a few words."}]}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:47 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:47.155941334Z","message":{"role":"assistant","content":"Hello"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:47.155947095Z","message":{"role":"assistant","content":", and"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:47.15599809Z","message":{"role":"assistant","content":" welcom"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:47.15601393Z","message":{"role":"assistant","content":"e"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:47.156041472Z","message":{"role":"assistant","content":"!"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:47.15604587Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":2358216,"load_duration":1148881,"prompt_eval_count":18,"prompt_eval_duration":96972,"eval_count":6,"eval_duration":378240}
    chunks: '129@4 129@4 130@4 124@4 125@4 282@4'
    status:
      message: OK
      code: 200
version: 1
