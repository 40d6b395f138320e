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
      - '677'
    body: '{"thinking":{"type":"disabled"},"model":"deepseek-v4-flash","messages":[{"role":"user","content":"What is the account balance of ada@example.com?"}],"tools":[{"type":"function","function":{"name":"find_customer","description":"Find a customer''s id from their email address.","parameters":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]}}},{"type":"function","function":{"name":"get_balance","description":"Get the balance of a customer''s account.","parameters":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      Content-Length:
      - '614'
    body:
      string: '{"id":"596ebbca-2a55-4150-baed-bc8c455eeaaa","object":"chat.completion","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"index":0,"id":"call_00_OSRNSoS03BcaecWwNWq648gO","type":"function","function":{"name":"find_customer","arguments":"{\"email\": \"ada@example.com\"}"}}]},"logprobs":null,"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":146,"completion_tokens":16,"total_tokens":162,"prompt_tokens_details":{"cached_tokens":0},"prompt_cache_hit_tokens":0,"prompt_cache_miss_tokens":146}}'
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
      - '997'
    body: '{"thinking":{"type":"disabled"},"model":"deepseek-v4-flash","messages":[{"role":"user","content":"What is the account balance of ada@example.com?"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_00_OSRNSoS03BcaecWwNWq648gO","type":"function","function":{"name":"find_customer","arguments":"{\"email\": \"ada@example.com\"}"}}],"reasoning_content":""},{"role":"tool","tool_call_id":"call_00_OSRNSoS03BcaecWwNWq648gO","content":"the customer id is K-318"}],"tools":[{"type":"function","function":{"name":"find_customer","description":"Find a customer''s id from their email address.","parameters":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]}}},{"type":"function","function":{"name":"get_balance","description":"Get the balance of a customer''s account.","parameters":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      Content-Length:
      - '608'
    body:
      string: '{"id":"38ca8c9f-5a9a-461c-a8bb-b509e199da23","object":"chat.completion","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"index":0,"id":"call_00_J3rlj7rbB8GiFmovfjXnCdx5","type":"function","function":{"name":"get_balance","arguments":"{\"customer_id\": \"K-318\"}"}}]},"logprobs":null,"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":226,"completion_tokens":15,"total_tokens":241,"prompt_tokens_details":{"cached_tokens":0},"prompt_cache_hit_tokens":0,"prompt_cache_miss_tokens":226}}'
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
      - '1311'
    body: '{"thinking":{"type":"disabled"},"model":"deepseek-v4-flash","messages":[{"role":"user","content":"What is the account balance of ada@example.com?"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_00_OSRNSoS03BcaecWwNWq648gO","type":"function","function":{"name":"find_customer","arguments":"{\"email\": \"ada@example.com\"}"}}],"reasoning_content":""},{"role":"tool","tool_call_id":"call_00_OSRNSoS03BcaecWwNWq648gO","content":"the customer id is K-318"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_00_J3rlj7rbB8GiFmovfjXnCdx5","type":"function","function":{"name":"get_balance","arguments":"{\"customer_id\": \"K-318\"}"}}],"reasoning_content":""},{"role":"tool","tool_call_id":"call_00_J3rlj7rbB8GiFmovfjXnCdx5","content":"the balance is 764 euros"}],"tools":[{"type":"function","function":{"name":"find_customer","description":"Find a customer''s id from their email address.","parameters":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]}}},{"type":"function","function":{"name":"get_balance","description":"Get the balance of a customer''s account.","parameters":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      Content-Length:
      - '472'
    body:
      string: '{"id":"41d61d07-e1dc-4b7e-9461-c962242c1f0f","object":"chat.completion","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"message":{"role":"assistant","content":"The account balance is 764 euros."},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":304,"completion_tokens":7,"total_tokens":311,"prompt_tokens_details":{"cached_tokens":0},"prompt_cache_hit_tokens":0,"prompt_cache_miss_tokens":304}}'
version: 1
