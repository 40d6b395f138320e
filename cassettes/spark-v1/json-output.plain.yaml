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
      - '203'
    body: '{"model":"4.0Ultra","messages":[{"role":"user","content":"Give the capital of Japan as a JSON object with the keys \"country\" and \"capital\"."}],"response_format":{"type":"json_object"},"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      Content-Length:
      - '257'
    body:
      string: '{"code":0,"message":"Success","sid":"cha000fd4dd@dx1a2d3b23000fb0dfee","choices":[{"message":{"role":"assistant","content":"{\"country\": \"Japan\", \"capital\": \"Tokyo\"}"},"index":0}],"usage":{"prompt_tokens":30,"completion_tokens":12,"total_tokens":42}}'
version: 1
