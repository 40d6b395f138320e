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
      - '156'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"请把“你好，世界 🌏”原样重复一遍，不要添加别的内容。"}]}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:46 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.337062253Z","message":{"role":"assistant","content":"你好"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.337804332Z","message":{"role":"assistant","content":"，"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.337939946Z","message":{"role":"assistant","content":"世界"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.338057907Z","message":{"role":"assistant","content":" 🌏"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.338231122Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":4137177,"load_duration":1602481,"prompt_eval_count":53,"prompt_eval_duration":142888,"eval_count":5,"eval_duration":338352}
    chunks: '130@5 127@5 130@6 129@6 284@6'
    status:
      message: OK
      code: 200
version: 1
