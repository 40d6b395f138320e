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
      - '203'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"system","content":"You are the help desk of the Larkspur Hotel. Answer in one sentence."},{"role":"user","content":"Which hotel have I reached?"}]}'
  response:
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Sat, 02 Jan 2027 14:18:46 GMT'
      Content-Length:
      - '321'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:18:46.864841984Z","message":{"role":"assistant","content":"You have reached the Larkspur Hotel."},"done":true,"done_reason":"stop","total_duration":7381613,"load_duration":3847756,"prompt_eval_count":74,"prompt_eval_duration":1319682,"eval_count":9,"eval_duration":1351243}'
    chunks: '321@9'
    status:
      message: OK
      code: 200
version: 1
