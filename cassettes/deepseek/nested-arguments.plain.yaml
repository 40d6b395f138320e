metadata:
  wireproof:
    format: 1
    evidence:
      grade: constructed
      date: '2027-01-02'
      host: api.deepseek.com
      model: deepseek-v4-flash
      sources:
      - https://github.com/maruel/genai/tree/66b63e6/providers/deepseek/testdata/TestClient/Scoreboard/deepseek-v4-flash
      note: 'Not captured: the words, ids and token counts are made up.'
interactions:
- request:
    method: POST
    uri: https://api.deepseek.com/chat/completions
    headers:
      Host:
      - api.deepseek.com
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '747'
    body: '{"thinking":{"type":"disabled"},"model":"deepseek-v4-flash","messages":[{"role":"user","content":"Place an express order for the customer Ada in Oslo: 2 of part C-3, then 250 of part D-9. Do not ask me to confirm, and tell me the order number."}],"tools":[{"type":"function","function":{"name":"create_order","description":"Place an order.","parameters":{"type":"object","properties":{"customer":{"type":"object","properties":{"name":{"type":"string"},"city":{"type":"string"}},"required":["name","city"]},"items":{"type":"array","items":{"type":"object","properties":{"sku":{"type":"string"},"quantity":{"type":"integer"}},"required":["sku","quantity"]}},"express":{"type":"boolean"}},"required":["customer","items","express"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      Content-Length:
      - '744'
    body:
      string: '{"id":"4f40f89d-404e-4c0a-aad7-622464207078","object":"chat.completion","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"index":0,"id":"call_00_yWnH0PDXOFkJXH1MBJeoDz8Y","type":"function","function":{"name":"create_order","arguments":"{\"customer\": {\"name\": \"Ada\", \"city\": \"Oslo\"}, \"items\": [{\"sku\": \"C-3\", \"quantity\": 2}, {\"sku\": \"D-9\", \"quantity\": 250}], \"express\": true}"}}]},"logprobs":null,"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":163,"completion_tokens":51,"total_tokens":214,"prompt_tokens_details":{"cached_tokens":0},"prompt_cache_hit_tokens":0,"prompt_cache_miss_tokens":163}}'
- request:
    method: POST
    uri: https://api.deepseek.com/chat/completions
    headers:
      Host:
      - api.deepseek.com
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '1201'
    body: '{"thinking":{"type":"disabled"},"model":"deepseek-v4-flash","messages":[{"role":"user","content":"Place an express order for the customer Ada in Oslo: 2 of part C-3, then 250 of part D-9. Do not ask me to confirm, and tell me the order number."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_00_yWnH0PDXOFkJXH1MBJeoDz8Y","type":"function","function":{"name":"create_order","arguments":"{\"customer\": {\"name\": \"Ada\", \"city\": \"Oslo\"}, \"items\": [{\"sku\": \"C-3\", \"quantity\": 2}, {\"sku\": \"D-9\", \"quantity\": 250}], \"express\": true}"}}],"reasoning_content":""},{"role":"tool","tool_call_id":"call_00_yWnH0PDXOFkJXH1MBJeoDz8Y","content":"order 5831 has been accepted"}],"tools":[{"type":"function","function":{"name":"create_order","description":"Place an order.","parameters":{"type":"object","properties":{"customer":{"type":"object","properties":{"name":{"type":"string"},"city":{"type":"string"}},"required":["name","city"]},"items":{"type":"array","items":{"type":"object","properties":{"sku":{"type":"string"},"quantity":{"type":"integer"}},"required":["sku","quantity"]}},"express":{"type":"boolean"}},"required":["customer","items","express"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      Content-Length:
      - '464'
    body:
      string: '{"id":"a865f122-bdc1-406e-8da9-7aeca823d558","object":"chat.completion","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"message":{"role":"assistant","content":"The order number is 5831."},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":277,"completion_tokens":6,"total_tokens":283,"prompt_tokens_details":{"cached_tokens":0},"prompt_cache_hit_tokens":0,"prompt_cache_miss_tokens":277}}'
version: 1
