metadata:
  wireproof:
    format: 1
    evidence:
      grade: constructed
      sources:
      - https://www.xfyun.cn/doc/spark/HTTP调用文档.html
      - https://github.com/eosphoros-ai/DB-GPT/blob/651fc13/packages/dbgpt-core/src/dbgpt/model/proxy/llms/spark.py
      - https://github.com/lobehub/lobehub/blob/469da37/packages/model-runtime/src/core/streams/spark.ts
      - https://github.com/wwweibu/Lrobot/blob/b88f4d0/storage/record/model.md
      - https://github.com/iFLYTEK-OP/websdk-java-demo/blob/04da7b3/src/main/java/cn/xfyun/demo/spark/SparkChatClientApp.java
      note: 'Not captured: the words, ids and token counts are made up. Inferred: the form of a streamed call and the round after a tool result, both from adapters'' code. Only a plain reply''s call object has been captured.'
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
      - '432'
    body: '{"model":"4.0Ultra","messages":[{"role":"user","content":"Say \"Let me check\" and, in that same reply, call the tool to count the stock of part E-5."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '1225'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha00069546@dx1a2d3b2300039df70a","id":"cha00069546@dx1a2d3b2300039df70a","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"Let"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00069546@dx1a2d3b2300039df70a","id":"cha00069546@dx1a2d3b2300039df70a","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" me"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00069546@dx1a2d3b2300039df70a","id":"cha00069546@dx1a2d3b2300039df70a","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" check"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00069546@dx1a2d3b2300039df70a","id":"cha00069546@dx1a2d3b2300039df70a","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"."},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00069546@dx1a2d3b2300039df70a","id":"cha00069546@dx1a2d3b2300039df70a","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"","tool_calls":{"type":"function","function":{"arguments":"{\"sku\":\"E-5\"}","name":"get_stock"}}},"index":0}],"usage":{"prompt_tokens":95,"completion_tokens":16,"total_tokens":111}}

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
      - '707'
    body: '{"model":"4.0Ultra","messages":[{"role":"user","content":"Say \"Let me check\" and, in that same reply, call the tool to count the stock of part E-5."},{"role":"assistant","content":"Let me check.","tool_calls":[{"id":"call_cb5c196cb08c9bf4","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"E-5\"}"}}]},{"role":"tool","tool_call_id":"call_cb5c196cb08c9bf4","content":"63 units of E-5 are in the annex"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '1759'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha0005af2b@dx1a2d3b230004b8c0d1","id":"cha0005af2b@dx1a2d3b230004b8c0d1","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"There"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0005af2b@dx1a2d3b230004b8c0d1","id":"cha0005af2b@dx1a2d3b230004b8c0d1","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" are"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0005af2b@dx1a2d3b230004b8c0d1","id":"cha0005af2b@dx1a2d3b230004b8c0d1","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" 63"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0005af2b@dx1a2d3b230004b8c0d1","id":"cha0005af2b@dx1a2d3b230004b8c0d1","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" units"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0005af2b@dx1a2d3b230004b8c0d1","id":"cha0005af2b@dx1a2d3b230004b8c0d1","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" of"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0005af2b@dx1a2d3b230004b8c0d1","id":"cha0005af2b@dx1a2d3b230004b8c0d1","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" E"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0005af2b@dx1a2d3b230004b8c0d1","id":"cha0005af2b@dx1a2d3b230004b8c0d1","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"-5"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0005af2b@dx1a2d3b230004b8c0d1","id":"cha0005af2b@dx1a2d3b230004b8c0d1","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"."},"index":0}],"usage":{"prompt_tokens":163,"completion_tokens":8,"total_tokens":171}}

        data: [DONE]

version: 1
