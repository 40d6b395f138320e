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
      - 'Wed, 06 Jan 2027 06:40:47 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:40:47.73265399Z","message":{"role":"assistant","content":"你好，世"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:47.754230989Z","message":{"role":"assistant","content":"界"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:47.754246392Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:47.754321864Z","message":{"role":"assistant","content":"🌏"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:47.754330527Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":60684577,"load_duration":25502837,"prompt_eval_count":88,"prompt_eval_duration":373638,"eval_count":10,"eval_duration":9225445}
    chunks: '135@63 127@84 125@84 128@84 288@84'
version: 1
