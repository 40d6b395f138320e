metadata:
  wireproof:
    format: 1
    evidence:
      grade: constructed
      sources:
      - https://www.xfyun.cn/doc/spark/HTTP调用文档.html
      - https://github.com/eosphoros-ai/DB-GPT/blob/651fc13/packages/dbgpt-core/src/dbgpt/model/proxy/llms/spark.py
      - https://github.com/lobehub/lobehub/blob/469da37/packages/model-runtime/src/core/streams/spark.ts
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
      - '131'
    body: '{"model":"4.0Ultra","messages":[{"role":"user","content":"My cat is called Biscuit. Please just acknowledge that."}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '1556'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha0000b15a@dx1a2d3b230005668b10","id":"cha0000b15a@dx1a2d3b230005668b10","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"Understood"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0000b15a@dx1a2d3b230005668b10","id":"cha0000b15a@dx1a2d3b230005668b10","created":1798848000,"choices":[{"delta":{"role":"assistant","content":", "},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0000b15a@dx1a2d3b230005668b10","id":"cha0000b15a@dx1a2d3b230005668b10","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"I"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0000b15a@dx1a2d3b230005668b10","id":"cha0000b15a@dx1a2d3b230005668b10","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" will"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0000b15a@dx1a2d3b230005668b10","id":"cha0000b15a@dx1a2d3b230005668b10","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" remember"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0000b15a@dx1a2d3b230005668b10","id":"cha0000b15a@dx1a2d3b230005668b10","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" it"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0000b15a@dx1a2d3b230005668b10","id":"cha0000b15a@dx1a2d3b230005668b10","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"."},"index":0}],"usage":{"prompt_tokens":23,"completion_tokens":7,"total_tokens":30}}

        data: [DONE]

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
      - '252'
    body: '{"model":"4.0Ultra","messages":[{"role":"user","content":"My cat is called Biscuit. Please just acknowledge that."},{"role":"assistant","content":"Understood, I will remember it."},{"role":"user","content":"What is the name of my cat?"}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '1346'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha000e0d11@dx1a2d3b2300051ccb56","id":"cha000e0d11@dx1a2d3b2300051ccb56","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"Your"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000e0d11@dx1a2d3b2300051ccb56","id":"cha000e0d11@dx1a2d3b2300051ccb56","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" cat"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000e0d11@dx1a2d3b2300051ccb56","id":"cha000e0d11@dx1a2d3b2300051ccb56","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" is"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000e0d11@dx1a2d3b2300051ccb56","id":"cha000e0d11@dx1a2d3b2300051ccb56","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" called"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000e0d11@dx1a2d3b2300051ccb56","id":"cha000e0d11@dx1a2d3b2300051ccb56","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" Biscuit"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000e0d11@dx1a2d3b2300051ccb56","id":"cha000e0d11@dx1a2d3b2300051ccb56","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"."},"index":0}],"usage":{"prompt_tokens":53,"completion_tokens":6,"total_tokens":59}}

        data: [DONE]

version: 1
