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
      - '489'
    body: '{"thinking":{"type":"disabled"},"model":"deepseek-v4-flash","messages":[{"role":"user","content":"How warm is it in Oslo and in Cairo? Look both up at the same time."}],"tools":[{"type":"function","function":{"name":"get_temperature","description":"Get the current temperature in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The city''s name alone, in English"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream; charset=utf-8
      Content-Length:
      - '5105'
    body:
      string: |+
        data: {"id":"b27570fd-5c61-41e7-84ea-7c7f0112e27b","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}]}

        data: {"id":"b27570fd-5c61-41e7-84ea-7c7f0112e27b","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"id":"call_00_CY5syxO0IbPcwlUIhaEqV5RK","type":"function","function":{"name":"get_temperature","arguments":""}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"b27570fd-5c61-41e7-84ea-7c7f0112e27b","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\""}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"b27570fd-5c61-41e7-84ea-7c7f0112e27b","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"city"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"b27570fd-5c61-41e7-84ea-7c7f0112e27b","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"b27570fd-5c61-41e7-84ea-7c7f0112e27b","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"b27570fd-5c61-41e7-84ea-7c7f0112e27b","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Oslo"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"b27570fd-5c61-41e7-84ea-7c7f0112e27b","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"b27570fd-5c61-41e7-84ea-7c7f0112e27b","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":1,"id":"call_01_wccAVOlnipZeK9u3Bjz6K0CX","type":"function","function":{"name":"get_temperature","arguments":""}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"b27570fd-5c61-41e7-84ea-7c7f0112e27b","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"{\""}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"b27570fd-5c61-41e7-84ea-7c7f0112e27b","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"city"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"b27570fd-5c61-41e7-84ea-7c7f0112e27b","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"\":"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"b27570fd-5c61-41e7-84ea-7c7f0112e27b","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":" \""}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"b27570fd-5c61-41e7-84ea-7c7f0112e27b","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"Cairo"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"b27570fd-5c61-41e7-84ea-7c7f0112e27b","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"\"}"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"b27570fd-5c61-41e7-84ea-7c7f0112e27b","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":""},"logprobs":null,"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":89,"completion_tokens":24,"total_tokens":113,"prompt_tokens_details":{"cached_tokens":0},"prompt_cache_hit_tokens":0,"prompt_cache_miss_tokens":89}}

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
      - '1041'
    body: '{"thinking":{"type":"disabled"},"model":"deepseek-v4-flash","messages":[{"role":"user","content":"How warm is it in Oslo and in Cairo? Look both up at the same time."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_00_CY5syxO0IbPcwlUIhaEqV5RK","type":"function","function":{"name":"get_temperature","arguments":"{\"city\": \"Oslo\"}"}},{"id":"call_01_wccAVOlnipZeK9u3Bjz6K0CX","type":"function","function":{"name":"get_temperature","arguments":"{\"city\": \"Cairo\"}"}}],"reasoning_content":""},{"role":"tool","tool_call_id":"call_00_CY5syxO0IbPcwlUIhaEqV5RK","content":"14 degrees Celsius in Oslo"},{"role":"tool","tool_call_id":"call_01_wccAVOlnipZeK9u3Bjz6K0CX","content":"31 degrees Celsius in Cairo"}],"tools":[{"type":"function","function":{"name":"get_temperature","description":"Get the current temperature in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The city''s name alone, in English"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream; charset=utf-8
      Content-Length:
      - '3579'
    body:
      string: |+
        data: {"id":"8bf44544-041c-4c73-a64c-05d2400a5770","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}]}

        data: {"id":"8bf44544-041c-4c73-a64c-05d2400a5770","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"It"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"8bf44544-041c-4c73-a64c-05d2400a5770","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" is"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"8bf44544-041c-4c73-a64c-05d2400a5770","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" 14"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"8bf44544-041c-4c73-a64c-05d2400a5770","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" degrees"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"8bf44544-041c-4c73-a64c-05d2400a5770","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" in"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"8bf44544-041c-4c73-a64c-05d2400a5770","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" Oslo"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"8bf44544-041c-4c73-a64c-05d2400a5770","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" and"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"8bf44544-041c-4c73-a64c-05d2400a5770","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" 31"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"8bf44544-041c-4c73-a64c-05d2400a5770","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" in"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"8bf44544-041c-4c73-a64c-05d2400a5770","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" Cairo"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"8bf44544-041c-4c73-a64c-05d2400a5770","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"."},"logprobs":null,"finish_reason":null}]}

        data: {"id":"8bf44544-041c-4c73-a64c-05d2400a5770","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":""},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":227,"completion_tokens":11,"total_tokens":238,"prompt_tokens_details":{"cached_tokens":0},"prompt_cache_hit_tokens":0,"prompt_cache_miss_tokens":227}}

        data: [DONE]

version: 1
