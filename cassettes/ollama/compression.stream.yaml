metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:38719'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:38719/api/chat
    headers:
      Host:
      - '127.0.0.1:38719'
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
      - 'Sat, 02 Jan 2027 14:22:33 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:22:33.596528256Z","message":{"role":"assistant","content":"Your new"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:33.600224337Z","message":{"role":"assistant","content":" locker"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:33.600526062Z","message":{"role":"assistant","content":" number is"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:33.600770169Z","message":{"role":"assistant","content":" 927"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:33.601134261Z","message":{"role":"assistant","content":"."},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:33.601232996Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":7324386,"load_duration":1259098,"prompt_eval_count":77,"prompt_eval_duration":252402,"eval_count":6,"eval_duration":1159000}
    chunks: '132@4 131@8 134@8 128@8 125@9 285@9'
version: 1
