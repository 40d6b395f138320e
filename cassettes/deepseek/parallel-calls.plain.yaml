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
      - '450'
    body: '{"thinking":{"type":"disabled"},"model":"deepseek-v4-flash","messages":[{"role":"user","content":"How warm is it in Oslo and in Cairo? Look both up at the same time."}],"tools":[{"type":"function","function":{"name":"get_temperature","description":"Get the current temperature in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The city''s name alone, in English"}},"required":["city"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      Content-Length:
      - '746'
    body:
      string: '{"id":"a9321fba-f11d-4166-ac60-47fa1894632b","object":"chat.completion","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"index":0,"id":"call_00_nUcFXAohOhplK9VG7t6M23of","type":"function","function":{"name":"get_temperature","arguments":"{\"city\": \"Oslo\"}"}},{"index":1,"id":"call_01_YGsOZmIzYN3goWg5xcDcbMvW","type":"function","function":{"name":"get_temperature","arguments":"{\"city\": \"Cairo\"}"}}]},"logprobs":null,"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":89,"completion_tokens":24,"total_tokens":113,"prompt_tokens_details":{"cached_tokens":0},"prompt_cache_hit_tokens":0,"prompt_cache_miss_tokens":89}}'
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
      - '1002'
    body: '{"thinking":{"type":"disabled"},"model":"deepseek-v4-flash","messages":[{"role":"user","content":"How warm is it in Oslo and in Cairo? Look both up at the same time."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_00_nUcFXAohOhplK9VG7t6M23of","type":"function","function":{"name":"get_temperature","arguments":"{\"city\": \"Oslo\"}"}},{"id":"call_01_YGsOZmIzYN3goWg5xcDcbMvW","type":"function","function":{"name":"get_temperature","arguments":"{\"city\": \"Cairo\"}"}}],"reasoning_content":""},{"role":"tool","tool_call_id":"call_00_nUcFXAohOhplK9VG7t6M23of","content":"14 degrees Celsius in Oslo"},{"role":"tool","tool_call_id":"call_01_YGsOZmIzYN3goWg5xcDcbMvW","content":"31 degrees Celsius in Cairo"}],"tools":[{"type":"function","function":{"name":"get_temperature","description":"Get the current temperature in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The city''s name alone, in English"}},"required":["city"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      Content-Length:
      - '481'
    body:
      string: '{"id":"5278630e-cf07-4493-a996-37f4218ff846","object":"chat.completion","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"message":{"role":"assistant","content":"It is 14 degrees in Oslo and 31 in Cairo."},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":227,"completion_tokens":11,"total_tokens":238,"prompt_tokens_details":{"cached_tokens":0},"prompt_cache_hit_tokens":0,"prompt_cache_miss_tokens":227}}'
version: 1
