metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-06'
      host: '127.0.0.1:40827'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:40827/v1/messages
    headers:
      Host:
      - '127.0.0.1:40827'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      anthropic-version:
      - '2023-06-01'
      Content-Length:
      - '200'
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"请把“你好，世界 🌏”原样重复一遍，不要添加别的内容。"}]}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:41:52 GMT'
      Content-Length:
      - '223'
    body:
      string: |+
        {"id":"msg_34d60990f5133db6840c30ed","type":"message","role":"assistant","model":"stand-in","content":[{"type":"text","text":"你好，世界 🌏"}],"stop_reason":"end_turn","usage":{"input_tokens":88,"output_tokens":10}}
    chunks: '223@899'
version: 1
