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
      - '183'
    body: '{"model":"stand-in","stream":false,"options":{"stop":["delta"]},"messages":[{"role":"user","content":"Repeat \"alpha beta gamma delta epsilon\" in lower case and add nothing else."}]}'
  response:
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Sat, 02 Jan 2027 14:18:46 GMT'
      Content-Length:
      - '299'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:18:46.84635273Z","message":{"role":"assistant","content":"alpha beta gamma "},"done":true,"done_reason":"stop","total_duration":3622554,"load_duration":2045090,"prompt_eval_count":44,"prompt_eval_duration":391983,"eval_count":4,"eval_duration":276257}'
    chunks: '299@5'
    status:
      message: OK
      code: 200
version: 1
