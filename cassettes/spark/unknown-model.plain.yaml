metadata:
  wireproof:
    format: 1
    evidence:
      grade: constructed
      sources:
      - https://www.xfyun.cn/doc/spark/HTTP调用文档.html
      - https://github.com/iFLYTEK-OP/websdk-java/blob/a8c9a76/doc/spark/sparkchat.md
      - https://github.com/happy520ai/aigent-workflow-studio/blob/2039cfc/docs/final-acceptance.md
      note: 'Not captured: the words, ids and token counts are made up. Inferred: status 400 for code 10005, and that a stream reports it inside a 200, as /v1 is reported to do for 11200.'
interactions:
- request:
    method: POST
    uri: https://spark-api-open.xf-yun.com/x2/chat/completions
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
      - '143'
    body: '{"thinking":{"type":"disabled"},"model":"wireproof-no-such-model","messages":[{"role":"user","content":"Which model are you?"}],"stream":false}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type:
      - application/json
      Content-Length:
      - '166'
    body:
      string: '{"error":{"message":"invalid param model:wireproof-no-such-model (sid: cha000b15c4@dx1a2d3b23000b2c6138)","type":"invalid_request_error","param":null,"code":"10005"}}'
version: 1
