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
      - '458'
    body: '{"thinking":{"type":"disabled"},"model":"deepseek-v4-flash","messages":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      Content-Length:
      - '594'
    body:
      string: '{"id":"b47ca1cb-edb9-4a5b-9f63-8b43b948a89f","object":"chat.completion","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"index":0,"id":"call_00_AqJvx5fOYyJwpSCjyPEuXEra","type":"function","function":{"name":"get_stock","arguments":"{\"sku\": \"H-1\"}"}}]},"logprobs":null,"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":91,"completion_tokens":12,"total_tokens":103,"prompt_tokens_details":{"cached_tokens":0},"prompt_cache_hit_tokens":0,"prompt_cache_miss_tokens":91}}'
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
      - '801'
    body: '{"thinking":{"type":"disabled"},"model":"deepseek-v4-flash","messages":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_00_AqJvx5fOYyJwpSCjyPEuXEra","type":"function","function":{"name":"get_stock","arguments":"{\"sku\": \"H-1\"}"}}],"reasoning_content":""},{"role":"tool","tool_call_id":"call_00_AqJvx5fOYyJwpSCjyPEuXEra","content":"H-1 has been renamed, so call this tool again with the code H-100"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      Content-Length:
      - '598'
    body:
      string: '{"id":"953a7af0-07b4-4a21-8291-e38084447634","object":"chat.completion","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"index":0,"id":"call_00_a7nSuEw1sPhzbZGFmfos3UWj","type":"function","function":{"name":"get_stock","arguments":"{\"sku\": \"H-100\"}"}}]},"logprobs":null,"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":177,"completion_tokens":13,"total_tokens":190,"prompt_tokens_details":{"cached_tokens":0},"prompt_cache_hit_tokens":0,"prompt_cache_miss_tokens":177}}'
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
      - '1118'
    body: '{"thinking":{"type":"disabled"},"model":"deepseek-v4-flash","messages":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_00_AqJvx5fOYyJwpSCjyPEuXEra","type":"function","function":{"name":"get_stock","arguments":"{\"sku\": \"H-1\"}"}}],"reasoning_content":""},{"role":"tool","tool_call_id":"call_00_AqJvx5fOYyJwpSCjyPEuXEra","content":"H-1 has been renamed, so call this tool again with the code H-100"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_00_a7nSuEw1sPhzbZGFmfos3UWj","type":"function","function":{"name":"get_stock","arguments":"{\"sku\": \"H-100\"}"}}],"reasoning_content":""},{"role":"tool","tool_call_id":"call_00_a7nSuEw1sPhzbZGFmfos3UWj","content":"55 units of H-100 are in the basement"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      Content-Length:
      - '484'
    body:
      string: '{"id":"7709beb3-6540-4ca2-897f-3d82f991feb0","object":"chat.completion","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"message":{"role":"assistant","content":"H-1 is now H-100, and 55 units are in stock."},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":256,"completion_tokens":15,"total_tokens":271,"prompt_tokens_details":{"cached_tokens":0},"prompt_cache_hit_tokens":0,"prompt_cache_miss_tokens":256}}'
version: 1
