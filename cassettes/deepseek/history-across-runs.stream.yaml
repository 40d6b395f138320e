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
      - '472'
    body: '{"thinking":{"type":"disabled"},"model":"deepseek-flash","messages":[{"role":"user","content":"Look up part L-6 and tell me only the number of units."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream; charset=utf-8
      Content-Length:
      - '3291'
    body:
      string: |+
        data: {"id":"13522852-04a9-481e-9a05-1aaf99ff2124","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"13522852-04a9-481e-9a05-1aaf99ff2124","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"id":"call_00_IsA7ftWEKVuF9LRknFlgdirY","type":"function","function":{"name":"get_stock","arguments":""}}]},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"13522852-04a9-481e-9a05-1aaf99ff2124","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\""}}]},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"13522852-04a9-481e-9a05-1aaf99ff2124","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"sku"}}]},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"13522852-04a9-481e-9a05-1aaf99ff2124","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"13522852-04a9-481e-9a05-1aaf99ff2124","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"13522852-04a9-481e-9a05-1aaf99ff2124","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"L"}}]},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"13522852-04a9-481e-9a05-1aaf99ff2124","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"-6"}}]},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"13522852-04a9-481e-9a05-1aaf99ff2124","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"13522852-04a9-481e-9a05-1aaf99ff2124","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":""},"logprobs":null,"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":85,"completion_tokens":12,"total_tokens":97,"prompt_tokens_details":{"cached_tokens":0},"prompt_cache_hit_tokens":0,"prompt_cache_miss_tokens":85}}

        data: [DONE]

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
      - '790'
    body: '{"thinking":{"type":"disabled"},"model":"deepseek-flash","messages":[{"role":"user","content":"Look up part L-6 and tell me only the number of units."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_00_IsA7ftWEKVuF9LRknFlgdirY","type":"function","function":{"name":"get_stock","arguments":"{\"sku\": \"L-6\"}"}}],"reasoning_content":""},{"role":"tool","tool_call_id":"call_00_IsA7ftWEKVuF9LRknFlgdirY","content":"73 units of L-6 are in the Juniper aisle"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream; charset=utf-8
      Content-Length:
      - '996'
    body:
      string: |+
        data: {"id":"bf818db0-6402-4794-86e1-9529e501f56a","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"bf818db0-6402-4794-86e1-9529e501f56a","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"73"},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"bf818db0-6402-4794-86e1-9529e501f56a","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":""},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":165,"completion_tokens":1,"total_tokens":166,"prompt_tokens_details":{"cached_tokens":0},"prompt_cache_hit_tokens":0,"prompt_cache_miss_tokens":165}}

        data: [DONE]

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
      - '908'
    body: '{"thinking":{"type":"disabled"},"model":"deepseek-flash","messages":[{"role":"user","content":"Look up part L-6 and tell me only the number of units."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_00_IsA7ftWEKVuF9LRknFlgdirY","type":"function","function":{"name":"get_stock","arguments":"{\"sku\": \"L-6\"}"}}],"reasoning_content":""},{"role":"tool","tool_call_id":"call_00_IsA7ftWEKVuF9LRknFlgdirY","content":"73 units of L-6 are in the Juniper aisle"},{"role":"assistant","content":"73"},{"role":"user","content":"Without looking it up again, which aisle was that in?"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream; charset=utf-8
      Content-Length:
      - '2618'
    body:
      string: |+
        data: {"id":"8a2b8690-4bb4-4645-8283-7101518b29dd","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"8a2b8690-4bb4-4645-8283-7101518b29dd","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"It"},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"8a2b8690-4bb4-4645-8283-7101518b29dd","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" was"},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"8a2b8690-4bb4-4645-8283-7101518b29dd","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" in"},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"8a2b8690-4bb4-4645-8283-7101518b29dd","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" the"},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"8a2b8690-4bb4-4645-8283-7101518b29dd","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" Juniper"},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"8a2b8690-4bb4-4645-8283-7101518b29dd","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" aisle"},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"8a2b8690-4bb4-4645-8283-7101518b29dd","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"."},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"8a2b8690-4bb4-4645-8283-7101518b29dd","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":""},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":194,"completion_tokens":7,"total_tokens":201,"prompt_tokens_details":{"cached_tokens":0},"prompt_cache_hit_tokens":0,"prompt_cache_miss_tokens":194}}

        data: [DONE]

version: 1
