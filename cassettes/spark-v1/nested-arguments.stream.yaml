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
      - '706'
    body: '{"model":"4.0Ultra","messages":[{"role":"user","content":"Place an express order for the customer Ada in Oslo: 2 of part C-3, then 250 of part D-9. Do not ask me to confirm, and tell me the order number."}],"tools":[{"type":"function","function":{"name":"create_order","description":"Place an order.","parameters":{"type":"object","properties":{"customer":{"type":"object","properties":{"name":{"type":"string"},"city":{"type":"string"}},"required":["name","city"]},"items":{"type":"array","items":{"type":"object","properties":{"sku":{"type":"string"},"quantity":{"type":"integer"}},"required":["sku","quantity"]}},"express":{"type":"boolean"}},"required":["customer","items","express"]}}}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '523'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha000c927e@dx1a2d3b23000fcfddc0","id":"cha000c927e@dx1a2d3b23000fcfddc0","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"","tool_calls":{"type":"function","function":{"arguments":"{\"customer\":{\"name\":\"Ada\",\"city\":\"Oslo\"},\"items\":[{\"sku\":\"C-3\",\"quantity\":2},{\"sku\":\"D-9\",\"quantity\":250}],\"express\":true}","name":"create_order"}}},"index":0}],"usage":{"prompt_tokens":163,"completion_tokens":51,"total_tokens":214}}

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
      - '1100'
    body: '{"model":"4.0Ultra","messages":[{"role":"user","content":"Place an express order for the customer Ada in Oslo: 2 of part C-3, then 250 of part D-9. Do not ask me to confirm, and tell me the order number."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_dee3d7717caf3019","type":"function","function":{"name":"create_order","arguments":"{\"customer\":{\"name\":\"Ada\",\"city\":\"Oslo\"},\"items\":[{\"sku\":\"C-3\",\"quantity\":2},{\"sku\":\"D-9\",\"quantity\":250}],\"express\":true}"}}]},{"role":"tool","tool_call_id":"call_dee3d7717caf3019","content":"order 5831 has been accepted"}],"tools":[{"type":"function","function":{"name":"create_order","description":"Place an order.","parameters":{"type":"object","properties":{"customer":{"type":"object","properties":{"name":{"type":"string"},"city":{"type":"string"}},"required":["name","city"]},"items":{"type":"array","items":{"type":"object","properties":{"sku":{"type":"string"},"quantity":{"type":"integer"}},"required":["sku","quantity"]}},"express":{"type":"boolean"}},"required":["customer","items","express"]}}}],"stream":true}'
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
        data: {"code":0,"message":"Success","sid":"cha000201d9@dx1a2d3b23000c1d5f7b","id":"cha000201d9@dx1a2d3b23000c1d5f7b","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"The"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000201d9@dx1a2d3b23000c1d5f7b","id":"cha000201d9@dx1a2d3b23000c1d5f7b","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" order"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000201d9@dx1a2d3b23000c1d5f7b","id":"cha000201d9@dx1a2d3b23000c1d5f7b","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" number"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000201d9@dx1a2d3b23000c1d5f7b","id":"cha000201d9@dx1a2d3b23000c1d5f7b","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" is"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000201d9@dx1a2d3b23000c1d5f7b","id":"cha000201d9@dx1a2d3b23000c1d5f7b","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" 5831"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000201d9@dx1a2d3b23000c1d5f7b","id":"cha000201d9@dx1a2d3b23000c1d5f7b","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"."},"index":0}],"usage":{"prompt_tokens":262,"completion_tokens":6,"total_tokens":268}}

        data: [DONE]

version: 1
