metadata:
  wireproof:
    format: 1
    evidence:
      grade: constructed
      sources:
      - https://www.xfyun.cn/doc/spark/HTTP调用文档.html
      - https://github.com/liuyueyi/spring-ai-demo/blob/2481a67/docs/05.自定义大模型接入.md
      note: 'Not captured: the words, ids and token counts are made up. Inferred: a reply cut by max_tokens carries no sign of it, since no source shows one.'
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
      - '148'
    body: '{"model":"4.0Ultra","messages":[{"role":"user","content":"Write five hundred words on the history of lighthouses."}],"stream":false,"max_tokens":16}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      Content-Length:
      - '291'
    body:
      string: '{"code":0,"message":"Success","sid":"cha000c48d3@dx1a2d3b230009bb59f0","choices":[{"message":{"role":"assistant","content":"Long before any tower was built, sailors steered by fires lit on hilltops. Raising"},"index":0}],"usage":{"prompt_tokens":23,"completion_tokens":16,"total_tokens":39}}'
version: 1
