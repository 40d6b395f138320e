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
      - '212'
    body: '{"model":"stand-in","stream":false,"options":{"stop":["delta"]},"messages":[{"role":"user","content":"Spell out the names of the first five Greek letters in lower-case English, in order, and add nothing else."}]}'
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
      - '303'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:40:52.641976239Z","message":{"role":"assistant","content":"alpha beta gamma "},"done":true,"done_reason":"stop","total_duration":50579508,"load_duration":27562711,"prompt_eval_count":120,"prompt_eval_duration":982195,"eval_count":4,"eval_duration":563360}'
    chunks: '303@65'
version: 1
