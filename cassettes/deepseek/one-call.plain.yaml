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
      - '422'
    body: '{"thinking":{"type":"disabled"},"model":"deepseek-v4-flash","messages":[{"role":"user","content":"How many units of part B-7 are in stock?"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      Content-Length:
      - '593'
    body:
      string: '{"id":"5507a199-188a-4808-ad01-7b050e6c71a1","object":"chat.completion","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"index":0,"id":"call_00_4LNUChvLmIBeQP8QAFPMjIu2","type":"function","function":{"name":"get_stock","arguments":"{\"sku\": \"B-7\"}"}}]},"logprobs":null,"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":82,"completion_tokens":12,"total_tokens":94,"prompt_tokens_details":{"cached_tokens":0},"prompt_cache_hit_tokens":0,"prompt_cache_miss_tokens":82}}'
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
      - '734'
    body: '{"thinking":{"type":"disabled"},"model":"deepseek-v4-flash","messages":[{"role":"user","content":"How many units of part B-7 are in stock?"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_00_4LNUChvLmIBeQP8QAFPMjIu2","type":"function","function":{"name":"get_stock","arguments":"{\"sku\": \"B-7\"}"}}],"reasoning_content":""},{"role":"tool","tool_call_id":"call_00_4LNUChvLmIBeQP8QAFPMjIu2","content":"42 units of B-7 are on shelf three"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      Content-Length:
      - '475'
    body:
      string: '{"id":"a52629e6-a868-49aa-a356-32779d855ca1","object":"chat.completion","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"message":{"role":"assistant","content":"There are 42 units of B-7 in stock."},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":160,"completion_tokens":10,"total_tokens":170,"prompt_tokens_details":{"cached_tokens":0},"prompt_cache_hit_tokens":0,"prompt_cache_miss_tokens":160}}'
version: 1
