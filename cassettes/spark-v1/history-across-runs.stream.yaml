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
      - '395'
    body: '{"model":"4.0Ultra","messages":[{"role":"user","content":"Look up part L-6 and tell me only the number of units."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true}'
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
        data: {"code":0,"message":"Success","sid":"cha00057d31@dx1a2d3b230007f7681c","id":"cha00057d31@dx1a2d3b230007f7681c","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"","tool_calls":{"type":"function","function":{"arguments":"{\"sku\":\"L-6\"}","name":"get_stock"}}},"index":0}],"usage":{"prompt_tokens":85,"completion_tokens":12,"total_tokens":97}}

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
      - '667'
    body: '{"model":"4.0Ultra","messages":[{"role":"user","content":"Look up part L-6 and tell me only the number of units."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_80202247ae69017a","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"L-6\"}"}}]},{"role":"tool","tool_call_id":"call_80202247ae69017a","content":"73 units of L-6 are in the Juniper aisle"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '293'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha000aba95@dx1a2d3b23000075accb","id":"cha000aba95@dx1a2d3b23000075accb","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"73"},"index":0}],"usage":{"prompt_tokens":153,"completion_tokens":1,"total_tokens":154}}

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
      - '785'
    body: '{"model":"4.0Ultra","messages":[{"role":"user","content":"Look up part L-6 and tell me only the number of units."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_80202247ae69017a","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"L-6\"}"}}]},{"role":"tool","tool_call_id":"call_80202247ae69017a","content":"73 units of L-6 are in the Juniper aisle"},{"role":"assistant","content":"73"},{"role":"user","content":"Without looking it up again, which aisle was that in?"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '1555'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha000efc43@dx1a2d3b23000527791a","id":"cha000efc43@dx1a2d3b23000527791a","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"It"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000efc43@dx1a2d3b23000527791a","id":"cha000efc43@dx1a2d3b23000527791a","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" was"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000efc43@dx1a2d3b23000527791a","id":"cha000efc43@dx1a2d3b23000527791a","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" in"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000efc43@dx1a2d3b23000527791a","id":"cha000efc43@dx1a2d3b23000527791a","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" the"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000efc43@dx1a2d3b23000527791a","id":"cha000efc43@dx1a2d3b23000527791a","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" Juniper"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000efc43@dx1a2d3b23000527791a","id":"cha000efc43@dx1a2d3b23000527791a","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" aisle"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000efc43@dx1a2d3b23000527791a","id":"cha000efc43@dx1a2d3b23000527791a","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"."},"index":0}],"usage":{"prompt_tokens":183,"completion_tokens":7,"total_tokens":190}}

        data: [DONE]

version: 1
