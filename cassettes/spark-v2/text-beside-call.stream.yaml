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
      - '480'
    body: '{"thinking":{"type":"disabled"},"keep_alive":true,"model":"spark-x","messages":[{"role":"user","content":"Say \"Let me check\" and, in that same reply, call the tool to count the stock of part E-5."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '1467'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha00038be4@dx1a2d3b2300021859e4","id":"cha00038be4@dx1a2d3b2300021859e4","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"Let"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00038be4@dx1a2d3b2300021859e4","id":"cha00038be4@dx1a2d3b2300021859e4","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" me"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00038be4@dx1a2d3b2300021859e4","id":"cha00038be4@dx1a2d3b2300021859e4","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" check"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00038be4@dx1a2d3b2300021859e4","id":"cha00038be4@dx1a2d3b2300021859e4","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"."},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00038be4@dx1a2d3b2300021859e4","id":"cha00038be4@dx1a2d3b2300021859e4","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"","tool_calls":[{"index":0,"id":"call_aRwEOs8qopnh8aYssLj5J3x7","type":"function","function":{"arguments":"{\"sku\":\"E-5\"}","name":"get_stock"}}]},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00038be4@dx1a2d3b2300021859e4","id":"cha00038be4@dx1a2d3b2300021859e4","created":1798848001,"choices":[{"delta":{"role":"assistant"},"index":0}],"usage":{"prompt_tokens":95,"completion_tokens":16,"total_tokens":111}}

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
      - '771'
    body: '{"thinking":{"type":"disabled"},"keep_alive":true,"model":"spark-x","messages":[{"role":"user","content":"Say \"Let me check\" and, in that same reply, call the tool to count the stock of part E-5."},{"role":"assistant","content":"Let me check.","tool_calls":[{"id":"call_aRwEOs8qopnh8aYssLj5J3x7","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"E-5\"}"}}]},{"role":"tool","tool_call_id":"call_aRwEOs8qopnh8aYssLj5J3x7","content":"63 units of E-5 are in the annex"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '1952'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha00020712@dx1a2d3b23000e623921","id":"cha00020712@dx1a2d3b23000e623921","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"There"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00020712@dx1a2d3b23000e623921","id":"cha00020712@dx1a2d3b23000e623921","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" are"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00020712@dx1a2d3b23000e623921","id":"cha00020712@dx1a2d3b23000e623921","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" 63"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00020712@dx1a2d3b23000e623921","id":"cha00020712@dx1a2d3b23000e623921","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" units"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00020712@dx1a2d3b23000e623921","id":"cha00020712@dx1a2d3b23000e623921","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" of"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00020712@dx1a2d3b23000e623921","id":"cha00020712@dx1a2d3b23000e623921","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" E"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00020712@dx1a2d3b23000e623921","id":"cha00020712@dx1a2d3b23000e623921","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"-5"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00020712@dx1a2d3b23000e623921","id":"cha00020712@dx1a2d3b23000e623921","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"."},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00020712@dx1a2d3b23000e623921","id":"cha00020712@dx1a2d3b23000e623921","created":1798848002,"choices":[{"delta":{"role":"assistant"},"index":0}],"usage":{"prompt_tokens":167,"completion_tokens":8,"total_tokens":175}}

        data: [DONE]

version: 1
