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
      - '486'
    body: '{"thinking":{"type":"disabled"},"model":"deepseek-flash","messages":[{"role":"user","content":"How warm is it in Oslo and in Cairo? Look both up at the same time."}],"tools":[{"type":"function","function":{"name":"get_temperature","description":"Get the current temperature in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The city''s name alone, in English"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream; charset=utf-8
      Content-Length:
      - '5252'
    body:
      string: |+
        data: {"id":"5628e24e-0a55-436a-917b-0c4698b1445d","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"5628e24e-0a55-436a-917b-0c4698b1445d","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"id":"call_00_dmAnkamoBm8bMG7LIZCwGwGa","type":"function","function":{"name":"get_temperature","arguments":""}}]},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"5628e24e-0a55-436a-917b-0c4698b1445d","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\""}}]},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"5628e24e-0a55-436a-917b-0c4698b1445d","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"city"}}]},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"5628e24e-0a55-436a-917b-0c4698b1445d","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"5628e24e-0a55-436a-917b-0c4698b1445d","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"5628e24e-0a55-436a-917b-0c4698b1445d","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Oslo"}}]},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"5628e24e-0a55-436a-917b-0c4698b1445d","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"5628e24e-0a55-436a-917b-0c4698b1445d","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":1,"id":"call_01_bv7QJOfkQAapkdEK06cxu4aA","type":"function","function":{"name":"get_temperature","arguments":""}}]},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"5628e24e-0a55-436a-917b-0c4698b1445d","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"{\""}}]},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"5628e24e-0a55-436a-917b-0c4698b1445d","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"city"}}]},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"5628e24e-0a55-436a-917b-0c4698b1445d","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"\":"}}]},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"5628e24e-0a55-436a-917b-0c4698b1445d","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":" \""}}]},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"5628e24e-0a55-436a-917b-0c4698b1445d","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"Cairo"}}]},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"5628e24e-0a55-436a-917b-0c4698b1445d","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"\"}"}}]},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"5628e24e-0a55-436a-917b-0c4698b1445d","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":""},"logprobs":null,"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":89,"completion_tokens":24,"total_tokens":113,"prompt_tokens_details":{"cached_tokens":0},"prompt_cache_hit_tokens":0,"prompt_cache_miss_tokens":89}}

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
      - '1038'
    body: '{"thinking":{"type":"disabled"},"model":"deepseek-flash","messages":[{"role":"user","content":"How warm is it in Oslo and in Cairo? Look both up at the same time."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_00_dmAnkamoBm8bMG7LIZCwGwGa","type":"function","function":{"name":"get_temperature","arguments":"{\"city\": \"Oslo\"}"}},{"id":"call_01_bv7QJOfkQAapkdEK06cxu4aA","type":"function","function":{"name":"get_temperature","arguments":"{\"city\": \"Cairo\"}"}}],"reasoning_content":""},{"role":"tool","tool_call_id":"call_00_dmAnkamoBm8bMG7LIZCwGwGa","content":"14 degrees Celsius in Oslo"},{"role":"tool","tool_call_id":"call_01_bv7QJOfkQAapkdEK06cxu4aA","content":"31 degrees Celsius in Cairo"}],"tools":[{"type":"function","function":{"name":"get_temperature","description":"Get the current temperature in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The city''s name alone, in English"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream; charset=utf-8
      Content-Length:
      - '3696'
    body:
      string: |+
        data: {"id":"41c8e198-8407-4d2d-be8e-6809f636b24f","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"41c8e198-8407-4d2d-be8e-6809f636b24f","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"It"},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"41c8e198-8407-4d2d-be8e-6809f636b24f","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" is"},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"41c8e198-8407-4d2d-be8e-6809f636b24f","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" 14"},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"41c8e198-8407-4d2d-be8e-6809f636b24f","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" degrees"},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"41c8e198-8407-4d2d-be8e-6809f636b24f","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" in"},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"41c8e198-8407-4d2d-be8e-6809f636b24f","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" Oslo"},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"41c8e198-8407-4d2d-be8e-6809f636b24f","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" and"},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"41c8e198-8407-4d2d-be8e-6809f636b24f","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" 31"},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"41c8e198-8407-4d2d-be8e-6809f636b24f","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" in"},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"41c8e198-8407-4d2d-be8e-6809f636b24f","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" Cairo"},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"41c8e198-8407-4d2d-be8e-6809f636b24f","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"."},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"41c8e198-8407-4d2d-be8e-6809f636b24f","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":""},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":227,"completion_tokens":11,"total_tokens":238,"prompt_tokens_details":{"cached_tokens":0},"prompt_cache_hit_tokens":0,"prompt_cache_miss_tokens":227}}

        data: [DONE]

version: 1
