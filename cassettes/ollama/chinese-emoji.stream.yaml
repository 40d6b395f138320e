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
      - '156'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"请把“你好，世界 🌏”原样重复一遍，不要添加别的内容。"}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:22:33 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:22:33.551579702Z","message":{"role":"assistant","content":"你好"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:33.555947622Z","message":{"role":"assistant","content":"，"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:33.556792033Z","message":{"role":"assistant","content":"世界"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:33.556798756Z","message":{"role":"assistant","content":" 🌏"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:33.55687055Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":8399981,"load_duration":1861386,"prompt_eval_count":53,"prompt_eval_duration":269495,"eval_count":5,"eval_duration":1678823}
    chunks: '130@15 127@15 130@15 129@15 284@15'
version: 1
