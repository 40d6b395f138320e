metadata:
  wireproof:
    format: 1
    evidence:
      grade: constructed
      sources:
      - https://github.com/nimiplatform/nimi/blob/38e5e02/runtime/internal/capabilitydriver/spark_text.go
      - https://www.xfyun.cn/doc/spark/X1http.html
      - https://github.com/liuyueyi/spring-ai-demo/blob/2481a67/docs/05.自定义大模型接入.md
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
      - '737'
    body: '{"thinking":{"type":"disabled"},"model":"spark-x","messages":[{"role":"user","content":"Place an express order for the customer Ada in Oslo: 2 of part C-3, then 250 of part D-9. Do not ask me to confirm, and tell me the order number."}],"tools":[{"type":"function","function":{"name":"create_order","description":"Place an order.","parameters":{"type":"object","properties":{"customer":{"type":"object","properties":{"name":{"type":"string"},"city":{"type":"string"}},"required":["name","city"]},"items":{"type":"array","items":{"type":"object","properties":{"sku":{"type":"string"},"quantity":{"type":"integer"}},"required":["sku","quantity"]}},"express":{"type":"boolean"}},"required":["customer","items","express"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      Content-Length:
      - '488'
    body:
      string: '{"code":0,"message":"Success","sid":"cha000e8dc9@dx1a2d3b23000bbfdee3","status":"complete","choices":[{"message":{"role":"assistant","tool_calls":[{"id":"call_BuSDEI2y0UULJR1ODGkncu01","type":"function","function":{"arguments":"{\"customer\":{\"name\":\"Ada\",\"city\":\"Oslo\"},\"items\":[{\"sku\":\"C-3\",\"quantity\":2},{\"sku\":\"D-9\",\"quantity\":250}],\"express\":true}","name":"create_order"}}]},"index":0}],"usage":{"prompt_tokens":163,"completion_tokens":51,"total_tokens":214}}'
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
      - '1147'
    body: '{"thinking":{"type":"disabled"},"model":"spark-x","messages":[{"role":"user","content":"Place an express order for the customer Ada in Oslo: 2 of part C-3, then 250 of part D-9. Do not ask me to confirm, and tell me the order number."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_BuSDEI2y0UULJR1ODGkncu01","type":"function","function":{"name":"create_order","arguments":"{\"customer\":{\"name\":\"Ada\",\"city\":\"Oslo\"},\"items\":[{\"sku\":\"C-3\",\"quantity\":2},{\"sku\":\"D-9\",\"quantity\":250}],\"express\":true}"}}]},{"role":"tool","tool_call_id":"call_BuSDEI2y0UULJR1ODGkncu01","content":"order 5831 has been accepted"}],"tools":[{"type":"function","function":{"name":"create_order","description":"Place an order.","parameters":{"type":"object","properties":{"customer":{"type":"object","properties":{"name":{"type":"string"},"city":{"type":"string"}},"required":["name","city"]},"items":{"type":"array","items":{"type":"object","properties":{"sku":{"type":"string"},"quantity":{"type":"integer"}},"required":["sku","quantity"]}},"express":{"type":"boolean"}},"required":["customer","items","express"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      Content-Length:
      - '255'
    body:
      string: '{"code":0,"message":"Success","sid":"cha00045851@dx1a2d3b2300031180bb","status":"complete","choices":[{"message":{"role":"assistant","content":"The order number is 5831."},"index":0}],"usage":{"prompt_tokens":266,"completion_tokens":6,"total_tokens":272}}'
version: 1
