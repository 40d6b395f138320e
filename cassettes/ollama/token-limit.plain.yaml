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
      - '161'
    body: '{"model":"stand-in","stream":false,"options":{"num_predict":16},"messages":[{"role":"user","content":"Write five hundred words on the history of lighthouses."}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Wed, 06 Jan 2027 06:40:55 GMT'
      Content-Length:
      - '360'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:40:55.390631445Z","message":{"role":"assistant","content":"Long before any tower was built, sailors steered by fires lit on hillto"},"done":true,"done_reason":"length","total_duration":48285054,"load_duration":8008696,"prompt_eval_count":63,"prompt_eval_duration":644021,"eval_count":16,"eval_duration":11686398}'
    chunks: '360@67'
version: 1
