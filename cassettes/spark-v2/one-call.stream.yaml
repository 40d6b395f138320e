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
      - '429'
    body: '{"thinking":{"type":"disabled"},"keep_alive":true,"model":"spark-x","messages":[{"role":"user","content":"How many units of part B-7 are in stock?"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '629'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha000bb422@dx1a2d3b23000869bc83","id":"cha000bb422@dx1a2d3b23000869bc83","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"","tool_calls":[{"index":0,"id":"call_SUEcZDtqwbALnXpbGfGwfRIz","type":"function","function":{"arguments":"{\"sku\":\"B-7\"}","name":"get_stock"}}]},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000bb422@dx1a2d3b23000869bc83","id":"cha000bb422@dx1a2d3b23000869bc83","created":1798848000,"choices":[{"delta":{"role":"assistant"},"index":0}],"usage":{"prompt_tokens":82,"completion_tokens":12,"total_tokens":94}}

        data: [DONE]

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
      - '711'
    body: '{"thinking":{"type":"disabled"},"keep_alive":true,"model":"spark-x","messages":[{"role":"user","content":"How many units of part B-7 are in stock?"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_SUEcZDtqwbALnXpbGfGwfRIz","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"B-7\"}"}}]},{"role":"tool","tool_call_id":"call_SUEcZDtqwbALnXpbGfGwfRIz","content":"42 units of B-7 are on shelf three"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '2374'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha000e2db6@dx1a2d3b23000d0d2d5c","id":"cha000e2db6@dx1a2d3b23000d0d2d5c","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"There"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000e2db6@dx1a2d3b23000d0d2d5c","id":"cha000e2db6@dx1a2d3b23000d0d2d5c","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" are"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000e2db6@dx1a2d3b23000d0d2d5c","id":"cha000e2db6@dx1a2d3b23000d0d2d5c","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" 42"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000e2db6@dx1a2d3b23000d0d2d5c","id":"cha000e2db6@dx1a2d3b23000d0d2d5c","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" units"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000e2db6@dx1a2d3b23000d0d2d5c","id":"cha000e2db6@dx1a2d3b23000d0d2d5c","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" of"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000e2db6@dx1a2d3b23000d0d2d5c","id":"cha000e2db6@dx1a2d3b23000d0d2d5c","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" B"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000e2db6@dx1a2d3b23000d0d2d5c","id":"cha000e2db6@dx1a2d3b23000d0d2d5c","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"-7"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000e2db6@dx1a2d3b23000d0d2d5c","id":"cha000e2db6@dx1a2d3b23000d0d2d5c","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" in"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000e2db6@dx1a2d3b23000d0d2d5c","id":"cha000e2db6@dx1a2d3b23000d0d2d5c","created":1798848002,"choices":[{"delta":{"role":"assistant","content":" stock"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000e2db6@dx1a2d3b23000d0d2d5c","id":"cha000e2db6@dx1a2d3b23000d0d2d5c","created":1798848002,"choices":[{"delta":{"role":"assistant","content":"."},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000e2db6@dx1a2d3b23000d0d2d5c","id":"cha000e2db6@dx1a2d3b23000d0d2d5c","created":1798848002,"choices":[{"delta":{"role":"assistant"},"index":0}],"usage":{"prompt_tokens":152,"completion_tokens":10,"total_tokens":162}}

        data: [DONE]

version: 1
