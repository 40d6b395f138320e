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
      - '691'
    body: '{"model":"4.0Ultra","messages":[{"role":"user","content":"How many of part F-2 do we have left?"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}},{"type":"function","function":{"name":"describe_part","description":"Get a part''s entry in the catalogue.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"tool_choice":{"type":"function","function":{"name":"describe_part"}},"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '393'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha0008a3e1@dx1a2d3b23000832dbad","id":"cha0008a3e1@dx1a2d3b23000832dbad","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"","tool_calls":{"type":"function","function":{"arguments":"{\"sku\":\"F-2\"}","name":"describe_part"}}},"index":0}],"usage":{"prompt_tokens":142,"completion_tokens":12,"total_tokens":154}}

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
      - '927'
    body: '{"model":"4.0Ultra","messages":[{"role":"user","content":"How many of part F-2 do we have left?"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_548c5740b30a1a4f","type":"function","function":{"name":"describe_part","arguments":"{\"sku\":\"F-2\"}"}}]},{"role":"tool","tool_call_id":"call_548c5740b30a1a4f","content":"F-2 is a brass hinge and 28 are in stock, so no other lookup is needed"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}},{"type":"function","function":{"name":"describe_part","description":"Get a part''s entry in the catalogue.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true}'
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
        data: {"code":0,"message":"Success","sid":"cha000aac08@dx1a2d3b23000db854cd","id":"cha000aac08@dx1a2d3b23000db854cd","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"There"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000aac08@dx1a2d3b23000db854cd","id":"cha000aac08@dx1a2d3b23000db854cd","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" are"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000aac08@dx1a2d3b23000db854cd","id":"cha000aac08@dx1a2d3b23000db854cd","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" 28"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000aac08@dx1a2d3b23000db854cd","id":"cha000aac08@dx1a2d3b23000db854cd","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" of"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000aac08@dx1a2d3b23000db854cd","id":"cha000aac08@dx1a2d3b23000db854cd","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" the"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000aac08@dx1a2d3b23000db854cd","id":"cha000aac08@dx1a2d3b23000db854cd","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" F"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000aac08@dx1a2d3b23000db854cd","id":"cha000aac08@dx1a2d3b23000db854cd","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"-2"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000aac08@dx1a2d3b23000db854cd","id":"cha000aac08@dx1a2d3b23000db854cd","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" hinge"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000aac08@dx1a2d3b23000db854cd","id":"cha000aac08@dx1a2d3b23000db854cd","created":1798848002,"choices":[{"delta":{"role":"assistant","content":" left"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000aac08@dx1a2d3b23000db854cd","id":"cha000aac08@dx1a2d3b23000db854cd","created":1798848002,"choices":[{"delta":{"role":"assistant","content":"."},"index":0}],"usage":{"prompt_tokens":218,"completion_tokens":10,"total_tokens":228}}

        data: [DONE]

version: 1
