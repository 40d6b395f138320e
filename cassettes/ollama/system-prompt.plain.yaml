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
      - 'Sat, 02 Jan 2027 14:22:34 GMT'
      Content-Length:
      - '322'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:34.748728684Z","message":{"role":"assistant","content":"You have reached the Larkspur Hotel."},"done":true,"done_reason":"stop","total_duration":18948264,"load_duration":4121428,"prompt_eval_count":74,"prompt_eval_duration":2383874,"eval_count":9,"eval_duration":8620453}'
    chunks: '322@24'
version: 1
