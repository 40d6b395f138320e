metadata:
  wireproof:
    format: 1
    evidence:
      grade: constructed
      sources:
      - https://github.com/maruel/genai/tree/66b63e6/providers/deepseek/testdata/TestClient/Scoreboard/deepseek-v4-flash
      note: 'Not captured: the words, ids and token counts are made up. Inferred: deepseek-flash answers in the same shapes.'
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
      - '447'
    body: '{"thinking":{"type":"disabled"},"model":"deepseek-flash","messages":[{"role":"user","content":"How warm is it in Oslo and in Cairo? Look both up at the same time."}],"tools":[{"type":"function","function":{"name":"get_temperature","description":"Get the current temperature in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The city''s name alone, in English"}},"required":["city"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      Content-Length:
      - '743'
    body:
      string: '{"id":"e995f43c-0fff-435c-84c8-7e6279ea6188","object":"chat.completion","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"index":0,"id":"call_00_iZ9N7E0dago0BNnxw9UNpzjK","type":"function","function":{"name":"get_temperature","arguments":"{\"city\": \"Oslo\"}"}},{"index":1,"id":"call_01_088h9n2K4aTRgPwfhe2AcrHz","type":"function","function":{"name":"get_temperature","arguments":"{\"city\": \"Cairo\"}"}}]},"logprobs":null,"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":89,"completion_tokens":24,"total_tokens":113,"prompt_tokens_details":{"cached_tokens":0},"prompt_cache_hit_tokens":0,"prompt_cache_miss_tokens":89}}'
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
      - '999'
    body: '{"thinking":{"type":"disabled"},"model":"deepseek-flash","messages":[{"role":"user","content":"How warm is it in Oslo and in Cairo? Look both up at the same time."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_00_iZ9N7E0dago0BNnxw9UNpzjK","type":"function","function":{"name":"get_temperature","arguments":"{\"city\": \"Oslo\"}"}},{"id":"call_01_088h9n2K4aTRgPwfhe2AcrHz","type":"function","function":{"name":"get_temperature","arguments":"{\"city\": \"Cairo\"}"}}],"reasoning_content":""},{"role":"tool","tool_call_id":"call_00_iZ9N7E0dago0BNnxw9UNpzjK","content":"14 degrees Celsius in Oslo"},{"role":"tool","tool_call_id":"call_01_088h9n2K4aTRgPwfhe2AcrHz","content":"31 degrees Celsius in Cairo"}],"tools":[{"type":"function","function":{"name":"get_temperature","description":"Get the current temperature in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The city''s name alone, in English"}},"required":["city"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      Content-Length:
      - '478'
    body:
      string: '{"id":"3e3b0885-f480-4322-988a-54286d3518f2","object":"chat.completion","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"message":{"role":"assistant","content":"It is 14 degrees in Oslo and 31 in Cairo."},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":227,"completion_tokens":11,"total_tokens":238,"prompt_tokens_details":{"cached_tokens":0},"prompt_cache_hit_tokens":0,"prompt_cache_miss_tokens":227}}'
version: 1
