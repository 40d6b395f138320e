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
      - '132'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"user","content":"My cat is called Biscuit. Please just acknowledge that."}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Wed, 06 Jan 2027 06:40:48 GMT'
      Content-Length:
      - '317'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:40:48.438345836Z","message":{"role":"assistant","content":"Understood, I will remember it."},"done":true,"done_reason":"stop","total_duration":39844468,"load_duration":11905376,"prompt_eval_count":61,"prompt_eval_duration":681658,"eval_count":11,"eval_duration":934533}'
    chunks: '317@55'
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
      - '253'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"user","content":"My cat is called Biscuit. Please just acknowledge that."},{"role":"assistant","content":"Understood, I will remember it."},{"role":"user","content":"What is the name of my cat?"}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Wed, 06 Jan 2027 06:40:48 GMT'
      Content-Length:
      - '315'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:40:48.580041614Z","message":{"role":"assistant","content":"Your cat is called Biscuit."},"done":true,"done_reason":"stop","total_duration":122793210,"load_duration":32868769,"prompt_eval_count":114,"prompt_eval_duration":868326,"eval_count":10,"eval_duration":916719}'
    chunks: '315@128'
version: 1
