metadata:
  wireproof:
    format: 1
    evidence:
      grade: constructed
      sources:
      - https://github.com/Usagi-org/ai-goofish-monitor/issues/36
      note: 'Not captured: the words, ids and token counts are made up. Inferred: every route answers a bad key as the gateway did on /v1.'
interactions:
- request:
    method: POST
    uri: https://spark-api-open.xf-yun.com/v1/chat/completions
    headers:
      Host:
      - spark-api-open.xf-yun.com
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '93'
    body: '{"model":"4.0Ultra","messages":[{"role":"user","content":"Is anybody there?"}],"stream":true}'
  response:
    status:
      code: 401
      message: Unauthorized
    headers:
      content-type:
      - application/json
      Content-Length:
      - '102'
    body:
      string: '{"message":"HMAC signature cannot be verified:enforced header ''host'' not used for signature creation"}'
version: 1
