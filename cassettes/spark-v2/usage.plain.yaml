metadata:
  wireproof:
    format: 1
    evidence:
      grade: constructed
      sources:
      - https://www.xfyun.cn/doc/spark/X1http.html
      - https://github.com/liuyueyi/spring-ai-demo/blob/2481a67/docs/05.自定义大模型接入.md
      note: 'Not captured: the words, ids and token counts are made up. Inferred: the envelope and the missing finish reason, from captures of /v1.'
interactions:
- request:
    method: POST
    uri: https://spark-api-open.xf-yun.com/v2/chat/completions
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
      - '149'
    body: '{"thinking":{"type":"disabled"},"keep_alive":true,"model":"spark-x","messages":[{"role":"user","content":"Greet me in a few words."}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      Content-Length:
      - '230'
    body:
      string: "\n\
        \n\
        \n\
        {\"code\":0,\"message\":\"Success\",\"sid\":\"cha0000ca55@dx1a2d3b2300094fa6db\",\"choices\":[{\"message\":{\"role\":\"assistant\",\"content\":\"Hello, and welcome!\"},\"index\":0}],\"usage\":{\"prompt_tokens\":15,\"completion_tokens\":5,\"total_tokens\":20}}"
version: 1
