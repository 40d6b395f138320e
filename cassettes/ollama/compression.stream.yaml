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
      - '210'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"My new locker number is 927."},{"role":"assistant","content":"Noted as well."},{"role":"user","content":"What is my new locker number?"}]}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:46 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.359385116Z","message":{"role":"assistant","content":"Your new"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.359391107Z","message":{"role":"assistant","content":" locker"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.360384668Z","message":{"role":"assistant","content":" number is"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.360432878Z","message":{"role":"assistant","content":" 927"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.360680892Z","message":{"role":"assistant","content":"."},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.360750653Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":6004074,"load_duration":2034590,"prompt_eval_count":77,"prompt_eval_duration":143468,"eval_count":6,"eval_duration":446115}
    chunks: '132@6 131@7 134@7 128@7 125@7 284@8'
    status:
      message: OK
      code: 200
version: 1
