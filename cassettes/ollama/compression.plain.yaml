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
      - '211'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"user","content":"My new locker number is 927."},{"role":"assistant","content":"Noted as well."},{"role":"user","content":"What is my new locker number?"}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Sat, 02 Jan 2027 14:22:33 GMT'
      Content-Length:
      - '315'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:33.581254463Z","message":{"role":"assistant","content":"Your new locker number is 927."},"done":true,"done_reason":"stop","total_duration":8659687,"load_duration":5373944,"prompt_eval_count":77,"prompt_eval_duration":1033586,"eval_count":6,"eval_duration":1224304}'
    chunks: '315@12'
version: 1
