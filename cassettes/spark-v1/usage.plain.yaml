metadata:
  wireproof:
    format: 1
    evidence:
      grade: constructed
      sources:
      - https://www.xfyun.cn/doc/spark/HTTP调用文档.html
      - https://github.com/liuyueyi/spring-ai-demo/blob/2481a67/docs/05.自定义大模型接入.md
      note: 'Not captured: the words, ids and token counts are made up.'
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
      - '101'
    body: '{"model":"4.0Ultra","messages":[{"role":"user","content":"Greet me in a few words."}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      Content-Length:
      - '227'
    body:
      string: '{"code":0,"message":"Success","sid":"cha00078f6a@dx1a2d3b230006c24436","choices":[{"message":{"role":"assistant","content":"Hello, and welcome!"},"index":0}],"usage":{"prompt_tokens":15,"completion_tokens":5,"total_tokens":20}}'
version: 1
