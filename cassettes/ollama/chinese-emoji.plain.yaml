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
      - '157'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"user","content":"请把“你好，世界 🌏”原样重复一遍，不要添加别的内容。"}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Sat, 02 Jan 2027 14:22:33 GMT'
      Content-Length:
      - '309'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:33.524104981Z","message":{"role":"assistant","content":"你好，世界 🌏"},"done":true,"done_reason":"stop","total_duration":329406025,"load_duration":321623180,"prompt_eval_count":53,"prompt_eval_duration":1117893,"eval_count":5,"eval_duration":5443674}'
    chunks: '309@332'
version: 1
