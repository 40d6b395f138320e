metadata:
  wireproof:
    format: 1
    evidence:
      grade: constructed
      sources:
      - https://github.com/iFLYTEK-OP/websdk-java/blob/15ca7bb/doc/spark/maasapi.md
      - https://www.xfyun.cn/doc/spark/HTTP调用文档.html
      note: 'Not captured: the words, ids and token counts are made up. Inferred: the status and the body, from Spark''s /v1.'
interactions:
- request:
    method: POST
    uri: https://maas-api.cn-huabei-1.xf-yun.com/v1/chat/completions
    headers:
      Host:
      - maas-api.cn-huabei-1.xf-yun.com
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
      code: 400
      message: Bad Request
    headers:
      content-type:
      - application/json
      Content-Length:
      - '166'
    body:
      string: '{"error":{"message":"invalid param model:wireproof-no-such-model (sid: cha000f5914@dx1a2d3b2300099299aa)","type":"invalid_request_error","param":null,"code":"10005"}}'
version: 1
