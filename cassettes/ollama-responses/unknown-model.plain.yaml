metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-06'
      host: '127.0.0.1:46129'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:46129/v1/responses
    headers:
      Host:
      - '127.0.0.1:46129'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '109'
    body: '{"model":"wireproof-no-such-model","input":[{"role":"user","content":"Which model are you?"}],"stream":false}'
  response:
    status:
      code: 404
      message: Not Found
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:41:46 GMT'
      Content-Length:
      - '116'
    body:
      string: |+
        {"error":{"message":"model 'wireproof-no-such-model' not found","type":"not_found_error","param":null,"code":null}}
    chunks: '116@12'
version: 1
