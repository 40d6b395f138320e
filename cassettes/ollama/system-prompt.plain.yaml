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
      - '203'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"system","content":"You are the help desk of the Larkspur Hotel. Answer in one sentence."},{"role":"user","content":"Which hotel have I reached?"}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Wed, 06 Jan 2027 06:40:52 GMT'
      Content-Length:
      - '325'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:40:52.93549787Z","message":{"role":"assistant","content":"You have reached the Larkspur Hotel."},"done":true,"done_reason":"stop","total_duration":107058199,"load_duration":33337548,"prompt_eval_count":113,"prompt_eval_duration":8284442,"eval_count":11,"eval_duration":4520291}'
    chunks: '325@132'
version: 1
