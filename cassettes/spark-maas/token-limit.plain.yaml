metadata:
  wireproof:
    format: 1
    evidence:
      grade: constructed
      sources:
      - https://github.com/iFLYTEK-OP/websdk-java/blob/15ca7bb/doc/spark/maasapi.md
      note: 'Not captured: the words, ids and token counts are made up. Inferred: the finish reason is "length", as in the protocol that MaaS follows.'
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
    body: '{"model":"xdeepseekr1","messages":[{"role":"user","content":"Write five hundred words on the history of lighthouses."}],"stream":false,"max_tokens":16}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      Content-Length:
      - '402'
    body:
      string: '{"id":"cht000fce72@dx1a2d3b230002fbafd6","object":"chat.completion","created":1798848000,"model":"xdeepseekr1","choices":[{"index":0,"message":{"role":"assistant","content":"Long before any tower was built, sailors steered by fires lit on hilltops. Raising","reasoning_content":"","plugins_content":null},"finish_reason":"length"}],"usage":{"prompt_tokens":23,"completion_tokens":16,"total_tokens":39}}'
version: 1
