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
      - 'Wed, 06 Jan 2027 06:40:47 GMT'
      Content-Length:
      - '321'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:40:47.926092801Z","message":{"role":"assistant","content":"Your new locker number is 927."},"done":true,"done_reason":"stop","total_duration":102601929,"load_duration":28398388,"prompt_eval_count":98,"prompt_eval_duration":16161267,"eval_count":13,"eval_duration":22904551}'
    chunks: '321@121'
version: 1
