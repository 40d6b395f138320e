metadata:
  wireproof:
    format: 1
    evidence:
      grade: constructed
      sources:
      - https://github.com/nimiplatform/nimi/blob/38e5e02/runtime/internal/capabilitydriver/spark_text.go
      - https://www.xfyun.cn/doc/spark/X1http.html
      - https://github.com/liuyueyi/spring-ai-demo/blob/2481a67/docs/05.自定义大模型接入.md
      note: 'Not captured: the words, ids and token counts are made up. Inferred: the envelope and the missing finish reason, from an adapter''s code and captures of /v1. Inferred: calls come whole, in a list with ids, as adapters read them. The id''s form is made up. Inferred: that one reply can hold two calls.'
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
      - '440'
    body: '{"thinking":{"type":"disabled"},"model":"spark-x","messages":[{"role":"user","content":"How warm is it in Oslo and in Cairo? Look both up at the same time."}],"tools":[{"type":"function","function":{"name":"get_temperature","description":"Get the current temperature in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The city''s name alone, in English"}},"required":["city"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      Content-Length:
      - '491'
    body:
      string: '{"code":0,"message":"Success","sid":"cha000f81cb@dx1a2d3b23000931b021","status":"complete","choices":[{"message":{"role":"assistant","tool_calls":[{"id":"call_32g8dbN5RyWFWAm5deqxfFJP","type":"function","function":{"arguments":"{\"city\":\"Oslo\"}","name":"get_temperature"}},{"id":"call_xss4jdooUFiwmc9RQTNam8ic","type":"function","function":{"arguments":"{\"city\":\"Cairo\"}","name":"get_temperature"}}]},"index":0}],"usage":{"prompt_tokens":89,"completion_tokens":24,"total_tokens":113}}'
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
      - '955'
    body: '{"thinking":{"type":"disabled"},"model":"spark-x","messages":[{"role":"user","content":"How warm is it in Oslo and in Cairo? Look both up at the same time."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_32g8dbN5RyWFWAm5deqxfFJP","type":"function","function":{"name":"get_temperature","arguments":"{\"city\":\"Oslo\"}"}},{"id":"call_xss4jdooUFiwmc9RQTNam8ic","type":"function","function":{"name":"get_temperature","arguments":"{\"city\":\"Cairo\"}"}}]},{"role":"tool","tool_call_id":"call_32g8dbN5RyWFWAm5deqxfFJP","content":"14 degrees Celsius in Oslo"},{"role":"tool","tool_call_id":"call_xss4jdooUFiwmc9RQTNam8ic","content":"31 degrees Celsius in Cairo"}],"tools":[{"type":"function","function":{"name":"get_temperature","description":"Get the current temperature in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The city''s name alone, in English"}},"required":["city"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      Content-Length:
      - '272'
    body:
      string: '{"code":0,"message":"Success","sid":"cha00042e1c@dx1a2d3b230004dd83f8","status":"complete","choices":[{"message":{"role":"assistant","content":"It is 14 degrees in Oslo and 31 in Cairo."},"index":0}],"usage":{"prompt_tokens":218,"completion_tokens":11,"total_tokens":229}}'
version: 1
