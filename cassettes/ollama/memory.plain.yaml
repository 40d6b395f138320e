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
      - 'Sat, 02 Jan 2027 14:22:34 GMT'
      Content-Length:
      - '315'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:34.064255549Z","message":{"role":"assistant","content":"Understood, I will remember it."},"done":true,"done_reason":"stop","total_duration":10348760,"load_duration":6006007,"prompt_eval_count":26,"prompt_eval_duration":357850,"eval_count":9,"eval_duration":632796}'
    chunks: '315@12'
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
      - 'Sat, 02 Jan 2027 14:22:34 GMT'
      Content-Length:
      - '310'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:34.071919451Z","message":{"role":"assistant","content":"Your cat is called Biscuit."},"done":true,"done_reason":"stop","total_duration":3498040,"load_duration":1461466,"prompt_eval_count":53,"prompt_eval_duration":369853,"eval_count":7,"eval_duration":513823}'
    chunks: '310@7'
version: 1
