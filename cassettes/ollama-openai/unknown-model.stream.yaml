metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-06'
      host: '127.0.0.1:44075'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:44075/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:44075'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '151'
    body: '{"model":"wireproof-no-such-model","messages":[{"role":"user","content":"Which model are you?"}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 404
      message: Not Found
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:41:22 GMT'
      Content-Length:
      - '116'
    body:
      string: |+
        {"error":{"message":"model 'wireproof-no-such-model' not found","type":"not_found_error","param":null,"code":null}}
    chunks: '116@22'
version: 1
