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
      - '475'
    body: '{"thinking":{"type":"disabled"},"model":"deepseek-v4-flash","messages":[{"role":"user","content":"Look up part L-6 and tell me only the number of units."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream; charset=utf-8
      Content-Length:
      - '3204'
    body:
      string: |+
        data: {"id":"f2ea60b1-90ea-4781-a904-f3cb8b6baa4f","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}]}

        data: {"id":"f2ea60b1-90ea-4781-a904-f3cb8b6baa4f","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"id":"call_00_T7TqkkHtfJBRdvcuGJppkt0k","type":"function","function":{"name":"get_stock","arguments":""}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"f2ea60b1-90ea-4781-a904-f3cb8b6baa4f","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\""}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"f2ea60b1-90ea-4781-a904-f3cb8b6baa4f","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"sku"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"f2ea60b1-90ea-4781-a904-f3cb8b6baa4f","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"f2ea60b1-90ea-4781-a904-f3cb8b6baa4f","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"f2ea60b1-90ea-4781-a904-f3cb8b6baa4f","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"L"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"f2ea60b1-90ea-4781-a904-f3cb8b6baa4f","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"-6"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"f2ea60b1-90ea-4781-a904-f3cb8b6baa4f","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"f2ea60b1-90ea-4781-a904-f3cb8b6baa4f","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":""},"logprobs":null,"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":85,"completion_tokens":12,"total_tokens":97,"prompt_tokens_details":{"cached_tokens":0},"prompt_cache_hit_tokens":0,"prompt_cache_miss_tokens":85}}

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
      - '793'
    body: '{"thinking":{"type":"disabled"},"model":"deepseek-v4-flash","messages":[{"role":"user","content":"Look up part L-6 and tell me only the number of units."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_00_T7TqkkHtfJBRdvcuGJppkt0k","type":"function","function":{"name":"get_stock","arguments":"{\"sku\": \"L-6\"}"}}],"reasoning_content":""},{"role":"tool","tool_call_id":"call_00_T7TqkkHtfJBRdvcuGJppkt0k","content":"73 units of L-6 are in the Juniper aisle"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream; charset=utf-8
      Content-Length:
      - '979'
    body:
      string: |+
        data: {"id":"84296537-fe4f-47d7-9bf1-cd2e614521a6","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}]}

        data: {"id":"84296537-fe4f-47d7-9bf1-cd2e614521a6","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"73"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"84296537-fe4f-47d7-9bf1-cd2e614521a6","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":""},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":165,"completion_tokens":1,"total_tokens":166,"prompt_tokens_details":{"cached_tokens":0},"prompt_cache_hit_tokens":0,"prompt_cache_miss_tokens":165}}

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
      - '911'
    body: '{"thinking":{"type":"disabled"},"model":"deepseek-v4-flash","messages":[{"role":"user","content":"Look up part L-6 and tell me only the number of units."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_00_T7TqkkHtfJBRdvcuGJppkt0k","type":"function","function":{"name":"get_stock","arguments":"{\"sku\": \"L-6\"}"}}],"reasoning_content":""},{"role":"tool","tool_call_id":"call_00_T7TqkkHtfJBRdvcuGJppkt0k","content":"73 units of L-6 are in the Juniper aisle"},{"role":"assistant","content":"73"},{"role":"user","content":"Without looking it up again, which aisle was that in?"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream; charset=utf-8
      Content-Length:
      - '2541'
    body:
      string: |+
        data: {"id":"f7d21c35-e512-425f-8af6-1dd91fbea1ed","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}]}

        data: {"id":"f7d21c35-e512-425f-8af6-1dd91fbea1ed","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"It"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"f7d21c35-e512-425f-8af6-1dd91fbea1ed","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" was"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"f7d21c35-e512-425f-8af6-1dd91fbea1ed","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" in"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"f7d21c35-e512-425f-8af6-1dd91fbea1ed","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" the"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"f7d21c35-e512-425f-8af6-1dd91fbea1ed","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" Juniper"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"f7d21c35-e512-425f-8af6-1dd91fbea1ed","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" aisle"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"f7d21c35-e512-425f-8af6-1dd91fbea1ed","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"."},"logprobs":null,"finish_reason":null}]}

        data: {"id":"f7d21c35-e512-425f-8af6-1dd91fbea1ed","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":""},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":194,"completion_tokens":7,"total_tokens":201,"prompt_tokens_details":{"cached_tokens":0},"prompt_cache_hit_tokens":0,"prompt_cache_miss_tokens":194}}

        data: [DONE]

version: 1
