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
      - '211'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"user","content":"My new locker number is 927."},{"role":"assistant","content":"Noted as well."},{"role":"user","content":"What is my new locker number?"}]}'
  response:
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Sat, 02 Jan 2027 14:18:46 GMT'
      Content-Length:
      - '314'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:18:46.350067648Z","message":{"role":"assistant","content":"Your new locker number is 927."},"done":true,"done_reason":"stop","total_duration":7180296,"load_duration":3971767,"prompt_eval_count":77,"prompt_eval_duration":1203284,"eval_count":6,"eval_duration":488194}'
    chunks: '314@9'
    status:
      message: OK
      code: 200
version: 1
