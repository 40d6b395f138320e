metadata:
  wireproof:
    format: 1
    evidence:
      grade: constructed
      sources:
      - https://github.com/iFLYTEK-OP/websdk-java/blob/15ca7bb/doc/spark/maasapi.md
      note: 'Not captured: the words, ids and token counts are made up. Inferred: calls have OpenAI''s form. The sources show none.'
interactions:
- request:
    method: POST
    uri: https://maas-api.cn-huabei-1.xf-yun.com/v1/chat/completions
    headers:
      Host:
      - maas-api.cn-huabei-1.xf-yun.com
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '441'
    body: '{"model":"xdeepseekr1","messages":[{"role":"user","content":"A part''s code is \"J-\" followed by three times four. Work out the code, then look up its stock."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      Content-Length:
      - '510'
    body:
      string: '{"id":"cht000065f0@dx1a2d3b230006654fac","object":"chat.completion","created":1798848000,"model":"xdeepseekr1","choices":[{"index":0,"message":{"role":"assistant","content":"","reasoning_content":"Three times four is twelve, so the code is J-12.","plugins_content":null,"tool_calls":[{"id":"call_4IMUJtshjfP8cfC98h6UIInq","type":"function","function":{"arguments":"{\"sku\":\"J-12\"}","name":"get_stock"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":96,"completion_tokens":27,"total_tokens":123}}'
- request:
    method: POST
    uri: https://maas-api.cn-huabei-1.xf-yun.com/v1/chat/completions
    headers:
      Host:
      - maas-api.cn-huabei-1.xf-yun.com
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '728'
    body: '{"model":"xdeepseekr1","messages":[{"role":"user","content":"A part''s code is \"J-\" followed by three times four. Work out the code, then look up its stock."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_4IMUJtshjfP8cfC98h6UIInq","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"J-12\"}"}}]},{"role":"tool","tool_call_id":"call_4IMUJtshjfP8cfC98h6UIInq","content":"86 units of J-12 are in the cold store"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      Content-Length:
      - '384'
    body:
      string: '{"id":"cht000b03fc@dx1a2d3b230002f14f96","object":"chat.completion","created":1798848000,"model":"xdeepseekr1","choices":[{"index":0,"message":{"role":"assistant","content":"There are 86 units of J-12.","reasoning_content":"The tool counted 86, so I can answer.","plugins_content":null},"finish_reason":"stop"}],"usage":{"prompt_tokens":168,"completion_tokens":19,"total_tokens":187}}'
version: 1
