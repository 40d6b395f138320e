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
      - '726'
    body: '{"thinking":{"type":"disabled"},"keep_alive":true,"model":"spark-x","messages":[{"role":"user","content":"How many of part F-2 do we have left?"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}},{"type":"function","function":{"name":"describe_part","description":"Get a part''s entry in the catalogue.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"tool_choice":{"type":"function","name":"describe_part"},"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '635'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha000e2e4e@dx1a2d3b230004ee773a","id":"cha000e2e4e@dx1a2d3b230004ee773a","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"","tool_calls":[{"index":0,"id":"call_9yDjuXkzGpFqHfztnwB8KCEP","type":"function","function":{"arguments":"{\"sku\":\"F-2\"}","name":"describe_part"}}]},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000e2e4e@dx1a2d3b230004ee773a","id":"cha000e2e4e@dx1a2d3b230004ee773a","created":1798848000,"choices":[{"delta":{"role":"assistant"},"index":0}],"usage":{"prompt_tokens":142,"completion_tokens":12,"total_tokens":154}}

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
      - '991'
    body: '{"thinking":{"type":"disabled"},"keep_alive":true,"model":"spark-x","messages":[{"role":"user","content":"How many of part F-2 do we have left?"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_9yDjuXkzGpFqHfztnwB8KCEP","type":"function","function":{"name":"describe_part","arguments":"{\"sku\":\"F-2\"}"}}]},{"role":"tool","tool_call_id":"call_9yDjuXkzGpFqHfztnwB8KCEP","content":"F-2 is a brass hinge and 28 are in stock, so no other lookup is needed"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}},{"type":"function","function":{"name":"describe_part","description":"Get a part''s entry in the catalogue.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true}'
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
        data: {"code":0,"message":"Success","sid":"cha000b4f0f@dx1a2d3b230008e31b26","id":"cha000b4f0f@dx1a2d3b230008e31b26","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"There"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000b4f0f@dx1a2d3b230008e31b26","id":"cha000b4f0f@dx1a2d3b230008e31b26","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" are"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000b4f0f@dx1a2d3b230008e31b26","id":"cha000b4f0f@dx1a2d3b230008e31b26","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" 28"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000b4f0f@dx1a2d3b230008e31b26","id":"cha000b4f0f@dx1a2d3b230008e31b26","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" of"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000b4f0f@dx1a2d3b230008e31b26","id":"cha000b4f0f@dx1a2d3b230008e31b26","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" the"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000b4f0f@dx1a2d3b230008e31b26","id":"cha000b4f0f@dx1a2d3b230008e31b26","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" F"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000b4f0f@dx1a2d3b230008e31b26","id":"cha000b4f0f@dx1a2d3b230008e31b26","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"-2"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000b4f0f@dx1a2d3b230008e31b26","id":"cha000b4f0f@dx1a2d3b230008e31b26","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" hinge"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000b4f0f@dx1a2d3b230008e31b26","id":"cha000b4f0f@dx1a2d3b230008e31b26","created":1798848002,"choices":[{"delta":{"role":"assistant","content":" left"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000b4f0f@dx1a2d3b230008e31b26","id":"cha000b4f0f@dx1a2d3b230008e31b26","created":1798848002,"choices":[{"delta":{"role":"assistant","content":"."},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000b4f0f@dx1a2d3b230008e31b26","id":"cha000b4f0f@dx1a2d3b230008e31b26","created":1798848002,"choices":[{"delta":{"role":"assistant"},"index":0}],"usage":{"prompt_tokens":222,"completion_tokens":10,"total_tokens":232}}

        data: [DONE]

version: 1
