metadata:
  wireproof:
    format: 1
    evidence:
      grade: constructed
      sources:
      - https://www.xfyun.cn/doc/spark/X1http.html
      - https://github.com/eosphoros-ai/DB-GPT/blob/651fc13/packages/dbgpt-core/src/dbgpt/model/proxy/llms/spark.py
      - https://github.com/lobehub/lobehub/blob/469da37/packages/model-runtime/src/core/streams/spark.ts
      - https://github.com/ChatLunaLab/chatluna/blob/640af8f/packages/adapter-spark/src/requester.ts
      - https://github.com/iFLYTEK-OP/websdk-java-demo/blob/04da7b3/src/main/java/cn/xfyun/demo/spark/SparkChatClientApp.java
      note: 'Not captured: the words, ids and token counts are made up. Inferred: the envelope and the missing finish reason, from captures of /v1. Inferred: calls come whole, in a list with ids. One adapter expects that, while the vendor''s demo reads an object.'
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
      - '424'
    body: '{"thinking":{"type":"disabled"},"keep_alive":true,"model":"spark-x","messages":[{"role":"user","content":"Which planet is closest to the Sun?"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '1748'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha0000cac8@dx1a2d3b23000f7aaaca","id":"cha0000cac8@dx1a2d3b23000f7aaaca","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"Mercury"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0000cac8@dx1a2d3b23000f7aaaca","id":"cha0000cac8@dx1a2d3b23000f7aaaca","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" is"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0000cac8@dx1a2d3b23000f7aaaca","id":"cha0000cac8@dx1a2d3b23000f7aaaca","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" closest"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0000cac8@dx1a2d3b23000f7aaaca","id":"cha0000cac8@dx1a2d3b23000f7aaaca","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" to"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0000cac8@dx1a2d3b23000f7aaaca","id":"cha0000cac8@dx1a2d3b23000f7aaaca","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" the"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0000cac8@dx1a2d3b23000f7aaaca","id":"cha0000cac8@dx1a2d3b23000f7aaaca","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" Sun"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0000cac8@dx1a2d3b23000f7aaaca","id":"cha0000cac8@dx1a2d3b23000f7aaaca","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"."},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0000cac8@dx1a2d3b23000f7aaaca","id":"cha0000cac8@dx1a2d3b23000f7aaaca","created":1798848001,"choices":[{"delta":{"role":"assistant"},"index":0}],"usage":{"prompt_tokens":81,"completion_tokens":7,"total_tokens":88}}

        data: [DONE]

version: 1
