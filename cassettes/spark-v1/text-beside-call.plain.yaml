metadata:
  wireproof:
    format: 1
    evidence:
      grade: constructed
      sources:
      - https://www.xfyun.cn/doc/spark/HTTP调用文档.html
      - https://github.com/liuyueyi/spring-ai-demo/blob/2481a67/docs/05.自定义大模型接入.md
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
      - '433'
    body: '{"model":"4.0Ultra","messages":[{"role":"user","content":"Say \"Let me check\" and, in that same reply, call the tool to count the stock of part E-5."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      Content-Length:
      - '320'
    body:
      string: '{"code":0,"message":"Success","sid":"cha000adaa4@dx1a2d3b230001f02601","choices":[{"message":{"role":"assistant","content":"Let me check.","tool_calls":{"type":"function","function":{"arguments":"{\"sku\":\"E-5\"}","name":"get_stock"}}},"index":0}],"usage":{"prompt_tokens":95,"completion_tokens":16,"total_tokens":111}}'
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
      - '708'
    body: '{"model":"4.0Ultra","messages":[{"role":"user","content":"Say \"Let me check\" and, in that same reply, call the tool to count the stock of part E-5."},{"role":"assistant","content":"Let me check.","tool_calls":[{"id":"call_cb5c196cb08c9bf4","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"E-5\"}"}}]},{"role":"tool","tool_call_id":"call_cb5c196cb08c9bf4","content":"63 units of E-5 are in the annex"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      Content-Length:
      - '236'
    body:
      string: '{"code":0,"message":"Success","sid":"cha000c2943@dx1a2d3b230009dfa5ea","choices":[{"message":{"role":"assistant","content":"There are 63 units of E-5."},"index":0}],"usage":{"prompt_tokens":163,"completion_tokens":8,"total_tokens":171}}'
version: 1
