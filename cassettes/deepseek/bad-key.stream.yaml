metadata:
  wireproof:
    format: 1
    evidence:
      grade: constructed
      sources:
      - https://github.com/szczyglis-dev/py-gpt/issues/112
      note: 'Not captured: the words, ids and token counts are made up.'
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
      - '170'
    body: '{"thinking":{"type":"disabled"},"model":"deepseek-flash","messages":[{"role":"user","content":"Is anybody there?"}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 401
      message: Unauthorized
    headers:
      content-type:
      - application/json
      Content-Length:
      - '153'
    body:
      string: '{"error":{"message":"Authentication Fails, Your api key: ****-key is invalid","type":"authentication_error","param":null,"code":"invalid_request_error"}}'
version: 1
