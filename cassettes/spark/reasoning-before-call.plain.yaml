metadata:
  wireproof:
    format: 1
    evidence:
      grade: constructed
      sources:
      - https://github.com/nimiplatform/nimi/blob/38e5e02/runtime/internal/capabilitydriver/spark_text.go
      - https://www.xfyun.cn/doc/spark/X1http.html
      - https://github.com/liuyueyi/spring-ai-demo/blob/2481a67/docs/05.自定义大模型接入.md
      - https://github.com/iFLYTEK-OP/websdk-java-demo/blob/04da7b3/src/main/java/cn/xfyun/demo/spark/SparkChatClientApp.java
      note: 'Not captured: the words, ids and token counts are made up. Inferred: the envelope and the missing finish reason, from an adapter''s code and captures of /v1. Inferred: calls come whole, in a list with ids, as adapters read them. The id''s form is made up.'
interactions:
- request:
    method: POST
    uri: https://spark-api-open.xf-yun.com/x2/chat/completions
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
      - '467'
    body: '{"thinking":{"type":"enabled"},"model":"spark-x","messages":[{"role":"user","content":"A part''s code is \"J-\" followed by three times four. Work out the code, then look up its stock."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      Content-Length:
      - '425'
    body:
      string: '{"code":0,"message":"Success","sid":"cha000d6876@dx1a2d3b2300007583cf","status":"complete","choices":[{"message":{"role":"assistant","reasoning_content":"Three times four is twelve, so the code is J-12.","tool_calls":[{"id":"call_d03tWViIixbrxQOOKLyP0inx","type":"function","function":{"arguments":"{\"sku\":\"J-12\"}","name":"get_stock"}}]},"index":0}],"usage":{"prompt_tokens":96,"completion_tokens":27,"total_tokens":123}}'
- request:
    method: POST
    uri: https://spark-api-open.xf-yun.com/x2/chat/completions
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
      - '754'
    body: '{"thinking":{"type":"enabled"},"model":"spark-x","messages":[{"role":"user","content":"A part''s code is \"J-\" followed by three times four. Work out the code, then look up its stock."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_d03tWViIixbrxQOOKLyP0inx","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"J-12\"}"}}]},{"role":"tool","tool_call_id":"call_d03tWViIixbrxQOOKLyP0inx","content":"86 units of J-12 are in the cold store"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      Content-Length:
      - '318'
    body:
      string: '{"code":0,"message":"Success","sid":"cha000a3993@dx1a2d3b2300015ed4bd","status":"complete","choices":[{"message":{"role":"assistant","reasoning_content":"The tool counted 86, so I can answer.","content":"There are 86 units of J-12."},"index":0}],"usage":{"prompt_tokens":168,"completion_tokens":19,"total_tokens":187}}'
version: 1
