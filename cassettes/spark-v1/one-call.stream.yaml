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
      - '381'
    body: '{"model":"4.0Ultra","messages":[{"role":"user","content":"How many units of part B-7 are in stock?"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '387'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha000d326e@dx1a2d3b23000f2a6c6a","id":"cha000d326e@dx1a2d3b23000f2a6c6a","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"","tool_calls":{"type":"function","function":{"arguments":"{\"sku\":\"B-7\"}","name":"get_stock"}}},"index":0}],"usage":{"prompt_tokens":82,"completion_tokens":12,"total_tokens":94}}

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
      - '647'
    body: '{"model":"4.0Ultra","messages":[{"role":"user","content":"How many units of part B-7 are in stock?"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_078551065e8e78ee","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"B-7\"}"}}]},{"role":"tool","tool_call_id":"call_078551065e8e78ee","content":"42 units of B-7 are on shelf three"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '2181'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha00038468@dx1a2d3b230000a5ea9b","id":"cha00038468@dx1a2d3b230000a5ea9b","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"There"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00038468@dx1a2d3b230000a5ea9b","id":"cha00038468@dx1a2d3b230000a5ea9b","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" are"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00038468@dx1a2d3b230000a5ea9b","id":"cha00038468@dx1a2d3b230000a5ea9b","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" 42"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00038468@dx1a2d3b230000a5ea9b","id":"cha00038468@dx1a2d3b230000a5ea9b","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" units"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00038468@dx1a2d3b230000a5ea9b","id":"cha00038468@dx1a2d3b230000a5ea9b","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" of"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00038468@dx1a2d3b230000a5ea9b","id":"cha00038468@dx1a2d3b230000a5ea9b","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" B"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00038468@dx1a2d3b230000a5ea9b","id":"cha00038468@dx1a2d3b230000a5ea9b","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"-7"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00038468@dx1a2d3b230000a5ea9b","id":"cha00038468@dx1a2d3b230000a5ea9b","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" in"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00038468@dx1a2d3b230000a5ea9b","id":"cha00038468@dx1a2d3b230000a5ea9b","created":1798848002,"choices":[{"delta":{"role":"assistant","content":" stock"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00038468@dx1a2d3b230000a5ea9b","id":"cha00038468@dx1a2d3b230000a5ea9b","created":1798848002,"choices":[{"delta":{"role":"assistant","content":"."},"index":0}],"usage":{"prompt_tokens":148,"completion_tokens":10,"total_tokens":158}}

        data: [DONE]

version: 1
