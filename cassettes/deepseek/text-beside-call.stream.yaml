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
      - '512'
    body: '{"thinking":{"type":"disabled"},"model":"deepseek-v4-flash","messages":[{"role":"user","content":"Say \"Let me check\" and, in that same reply, call the tool to count the stock of part E-5."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream; charset=utf-8
      Content-Length:
      - '4242'
    body:
      string: |+
        data: {"id":"adaf6a4b-590b-441a-9913-2a8a34a3f21b","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}]}

        data: {"id":"adaf6a4b-590b-441a-9913-2a8a34a3f21b","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"Let"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"adaf6a4b-590b-441a-9913-2a8a34a3f21b","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" me"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"adaf6a4b-590b-441a-9913-2a8a34a3f21b","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" check"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"adaf6a4b-590b-441a-9913-2a8a34a3f21b","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"."},"logprobs":null,"finish_reason":null}]}

        data: {"id":"adaf6a4b-590b-441a-9913-2a8a34a3f21b","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"id":"call_00_MPLnXVT0PNY8NIpcqJyku1hq","type":"function","function":{"name":"get_stock","arguments":""}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"adaf6a4b-590b-441a-9913-2a8a34a3f21b","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\""}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"adaf6a4b-590b-441a-9913-2a8a34a3f21b","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"sku"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"adaf6a4b-590b-441a-9913-2a8a34a3f21b","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"adaf6a4b-590b-441a-9913-2a8a34a3f21b","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"adaf6a4b-590b-441a-9913-2a8a34a3f21b","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"E"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"adaf6a4b-590b-441a-9913-2a8a34a3f21b","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"-5"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"adaf6a4b-590b-441a-9913-2a8a34a3f21b","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"adaf6a4b-590b-441a-9913-2a8a34a3f21b","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":""},"logprobs":null,"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":95,"completion_tokens":16,"total_tokens":111,"prompt_tokens_details":{"cached_tokens":0},"prompt_cache_hit_tokens":0,"prompt_cache_miss_tokens":95}}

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
      - '833'
    body: '{"thinking":{"type":"disabled"},"model":"deepseek-v4-flash","messages":[{"role":"user","content":"Say \"Let me check\" and, in that same reply, call the tool to count the stock of part E-5."},{"role":"assistant","content":"Let me check.","tool_calls":[{"id":"call_00_MPLnXVT0PNY8NIpcqJyku1hq","type":"function","function":{"name":"get_stock","arguments":"{\"sku\": \"E-5\"}"}}],"reasoning_content":""},{"role":"tool","tool_call_id":"call_00_MPLnXVT0PNY8NIpcqJyku1hq","content":"63 units of E-5 are in the annex"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream; charset=utf-8
      Content-Length:
      - '2795'
    body:
      string: |+
        data: {"id":"e9e4060d-4194-4a18-ae52-bbfc15a2d0cf","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}]}

        data: {"id":"e9e4060d-4194-4a18-ae52-bbfc15a2d0cf","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"There"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"e9e4060d-4194-4a18-ae52-bbfc15a2d0cf","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" are"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"e9e4060d-4194-4a18-ae52-bbfc15a2d0cf","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" 63"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"e9e4060d-4194-4a18-ae52-bbfc15a2d0cf","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" units"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"e9e4060d-4194-4a18-ae52-bbfc15a2d0cf","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" of"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"e9e4060d-4194-4a18-ae52-bbfc15a2d0cf","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" E"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"e9e4060d-4194-4a18-ae52-bbfc15a2d0cf","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"-5"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"e9e4060d-4194-4a18-ae52-bbfc15a2d0cf","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"."},"logprobs":null,"finish_reason":null}]}

        data: {"id":"e9e4060d-4194-4a18-ae52-bbfc15a2d0cf","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":""},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":175,"completion_tokens":8,"total_tokens":183,"prompt_tokens_details":{"cached_tokens":0},"prompt_cache_hit_tokens":0,"prompt_cache_miss_tokens":175}}

        data: [DONE]

version: 1
