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
      - '417'
    body: '{"model":"4.0Ultra","messages":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '388'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha000a7ca6@dx1a2d3b230003a3e93b","id":"cha000a7ca6@dx1a2d3b230003a3e93b","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"","tool_calls":{"type":"function","function":{"arguments":"{\"sku\":\"H-1\"}","name":"get_stock"}}},"index":0}],"usage":{"prompt_tokens":91,"completion_tokens":12,"total_tokens":103}}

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
      - '714'
    body: '{"model":"4.0Ultra","messages":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_66b06be26161ff84","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"H-1\"}"}}]},{"role":"tool","tool_call_id":"call_66b06be26161ff84","content":"H-1 has been renamed, so call this tool again with the code H-100"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '391'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha0003835b@dx1a2d3b230009bb4a26","id":"cha0003835b@dx1a2d3b230009bb4a26","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"","tool_calls":{"type":"function","function":{"arguments":"{\"sku\":\"H-100\"}","name":"get_stock"}}},"index":0}],"usage":{"prompt_tokens":165,"completion_tokens":13,"total_tokens":178}}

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
      - '985'
    body: '{"model":"4.0Ultra","messages":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_66b06be26161ff84","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"H-1\"}"}}]},{"role":"tool","tool_call_id":"call_66b06be26161ff84","content":"H-1 has been renamed, so call this tool again with the code H-100"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_babad7125fcd2e12","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"H-100\"}"}}]},{"role":"tool","tool_call_id":"call_babad7125fcd2e12","content":"55 units of H-100 are in the basement"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '3220'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha000fe857@dx1a2d3b23000a830321","id":"cha000fe857@dx1a2d3b23000a830321","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"H"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000fe857@dx1a2d3b23000a830321","id":"cha000fe857@dx1a2d3b23000a830321","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"-1"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000fe857@dx1a2d3b23000a830321","id":"cha000fe857@dx1a2d3b23000a830321","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" is"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000fe857@dx1a2d3b23000a830321","id":"cha000fe857@dx1a2d3b23000a830321","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" now"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000fe857@dx1a2d3b23000a830321","id":"cha000fe857@dx1a2d3b23000a830321","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" H"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000fe857@dx1a2d3b23000a830321","id":"cha000fe857@dx1a2d3b23000a830321","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"-1"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000fe857@dx1a2d3b23000a830321","id":"cha000fe857@dx1a2d3b23000a830321","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"00"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000fe857@dx1a2d3b23000a830321","id":"cha000fe857@dx1a2d3b23000a830321","created":1798848001,"choices":[{"delta":{"role":"assistant","content":", "},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000fe857@dx1a2d3b23000a830321","id":"cha000fe857@dx1a2d3b23000a830321","created":1798848002,"choices":[{"delta":{"role":"assistant","content":"and"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000fe857@dx1a2d3b23000a830321","id":"cha000fe857@dx1a2d3b23000a830321","created":1798848002,"choices":[{"delta":{"role":"assistant","content":" 55"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000fe857@dx1a2d3b23000a830321","id":"cha000fe857@dx1a2d3b23000a830321","created":1798848002,"choices":[{"delta":{"role":"assistant","content":" units"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000fe857@dx1a2d3b23000a830321","id":"cha000fe857@dx1a2d3b23000a830321","created":1798848002,"choices":[{"delta":{"role":"assistant","content":" are"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000fe857@dx1a2d3b23000a830321","id":"cha000fe857@dx1a2d3b23000a830321","created":1798848003,"choices":[{"delta":{"role":"assistant","content":" in"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000fe857@dx1a2d3b23000a830321","id":"cha000fe857@dx1a2d3b23000a830321","created":1798848003,"choices":[{"delta":{"role":"assistant","content":" stock"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000fe857@dx1a2d3b23000a830321","id":"cha000fe857@dx1a2d3b23000a830321","created":1798848003,"choices":[{"delta":{"role":"assistant","content":"."},"index":0}],"usage":{"prompt_tokens":233,"completion_tokens":15,"total_tokens":248}}

        data: [DONE]

version: 1
