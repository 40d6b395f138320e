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
      - '132'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"user","content":"My cat is called Biscuit. Please just acknowledge that."}]}'
  response:
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Sat, 02 Jan 2027 14:18:46 GMT'
      Content-Length:
      - '314'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:18:46.551633481Z","message":{"role":"assistant","content":"Understood, I will remember it."},"done":true,"done_reason":"stop","total_duration":3848447,"load_duration":1961303,"prompt_eval_count":26,"prompt_eval_duration":205184,"eval_count":9,"eval_duration":641501}'
    chunks: '314@6'
    status:
      message: OK
      code: 200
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
      - '253'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"user","content":"My cat is called Biscuit. Please just acknowledge that."},{"role":"assistant","content":"Understood, I will remember it."},{"role":"user","content":"What is the name of my cat?"}]}'
  response:
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Sat, 02 Jan 2027 14:18:46 GMT'
      Content-Length:
      - '310'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:18:46.558957287Z","message":{"role":"assistant","content":"Your cat is called Biscuit."},"done":true,"done_reason":"stop","total_duration":5015082,"load_duration":1964870,"prompt_eval_count":53,"prompt_eval_duration":289012,"eval_count":7,"eval_duration":503934}'
    chunks: '310@6'
    status:
      message: OK
      code: 200
version: 1
