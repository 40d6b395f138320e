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
      - 'Sat, 02 Jan 2027 14:22:35 GMT'
      Content-Length:
      - '381'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:35.109607136Z","message":{"role":"assistant","content":"Long before any tower was built, sailors steered by fires lit on hilltops. Raising the flame"},"done":true,"done_reason":"length","total_duration":16245382,"load_duration":6424151,"prompt_eval_count":44,"prompt_eval_duration":2762863,"eval_count":16,"eval_duration":1267906}'
    chunks: '381@19'
version: 1
