metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-06'
      host: '127.0.0.1:33173'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:33173/api/chat
    headers:
      Host:
      - '127.0.0.1:33173'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '210'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"My new locker number is 927."},{"role":"assistant","content":"Noted as well."},{"role":"user","content":"What is my new locker number?"}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Wed, 06 Jan 2027 06:40:48 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:40:48.033604146Z","message":{"role":"assistant","content":"Y"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:48.033618217Z","message":{"role":"assistant","content":"o"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:48.0365416Z","message":{"role":"assistant","content":"u"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:48.058850851Z","message":{"role":"assistant","content":"r"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:48.058867776Z","message":{"role":"assistant","content":" new"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:48.058957079Z","message":{"role":"assistant","content":" locker"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:48.058960515Z","message":{"role":"assistant","content":" number"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:48.059000755Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:48.05900423Z","message":{"role":"assistant","content":"i"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:48.059026223Z","message":{"role":"assistant","content":"s"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:48.059029387Z","message":{"role":"assistant","content":" 927"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:48.05905146Z","message":{"role":"assistant","content":"."},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:48.059058761Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":52793992,"load_duration":11764395,"prompt_eval_count":98,"prompt_eval_duration":317314,"eval_count":13,"eval_duration":22594557}
    chunks: '125@42 125@42 123@59 125@63 128@63 131@63 131@63 125@63 124@63 125@63 128@63 124@63 289@63'
version: 1
