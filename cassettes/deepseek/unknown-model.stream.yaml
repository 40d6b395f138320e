metadata:
  wireproof:
    format: 1
    evidence:
      grade: constructed
      sources:
      - https://github.com/maruel/genai/tree/66b63e6/providers/deepseek/testdata/TestClient/errors/bad_model
      note: 'Not captured: the words, ids and token counts are made up. Inferred: the list of names, since the recordings are of older ones.'
interactions:
- request:
    method: POST
    uri: https://api.deepseek.com/chat/completions
    headers:
      Host:
      - api.deepseek.com
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '182'
    body: '{"thinking":{"type":"disabled"},"model":"wireproof-no-such-model","messages":[{"role":"user","content":"Which model are you?"}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type:
      - application/octet-stream
      Content-Length:
      - '188'
    body:
      string: '{"error":{"message":"The supported API model names are deepseek-flash, but you passed wireproof-no-such-model.","type":"invalid_request_error","param":null,"code":"invalid_request_error"}}'
version: 1
