metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-06'
      host: '127.0.0.1:33173'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:33173/api/chat
    headers:
      Host:
      - '127.0.0.1:33173'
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
      - 'Wed, 06 Jan 2027 06:40:46 GMT'
      Content-Length:
      - '311'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:40:46.280315082Z","message":{"role":"assistant","content":"你好，世界 🌏"},"done":true,"done_reason":"stop","total_duration":733467375,"load_duration":676230752,"prompt_eval_count":88,"prompt_eval_duration":6100575,"eval_count":10,"eval_duration":40966682}'
    chunks: '311@755'
version: 1
