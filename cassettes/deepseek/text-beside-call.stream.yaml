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
      - '509'
    body: '{"thinking":{"type":"disabled"},"model":"deepseek-flash","messages":[{"role":"user","content":"Say \"Let me check\" and, in that same reply, call the tool to count the stock of part E-5."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream; charset=utf-8
      Content-Length:
      - '4369'
    body:
      string: |+
        data: {"id":"bf7e3210-eb25-4766-9b1c-a3e04654f435","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"bf7e3210-eb25-4766-9b1c-a3e04654f435","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"Let"},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"bf7e3210-eb25-4766-9b1c-a3e04654f435","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" me"},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"bf7e3210-eb25-4766-9b1c-a3e04654f435","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" check"},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"bf7e3210-eb25-4766-9b1c-a3e04654f435","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"."},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"bf7e3210-eb25-4766-9b1c-a3e04654f435","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"id":"call_00_HKbI6GItBFJumXcxWU4nyZWB","type":"function","function":{"name":"get_stock","arguments":""}}]},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"bf7e3210-eb25-4766-9b1c-a3e04654f435","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\""}}]},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"bf7e3210-eb25-4766-9b1c-a3e04654f435","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"sku"}}]},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"bf7e3210-eb25-4766-9b1c-a3e04654f435","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"bf7e3210-eb25-4766-9b1c-a3e04654f435","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"bf7e3210-eb25-4766-9b1c-a3e04654f435","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"E"}}]},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"bf7e3210-eb25-4766-9b1c-a3e04654f435","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"-5"}}]},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"bf7e3210-eb25-4766-9b1c-a3e04654f435","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"bf7e3210-eb25-4766-9b1c-a3e04654f435","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":""},"logprobs":null,"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":95,"completion_tokens":16,"total_tokens":111,"prompt_tokens_details":{"cached_tokens":0},"prompt_cache_hit_tokens":0,"prompt_cache_miss_tokens":95}}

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
      - '830'
    body: '{"thinking":{"type":"disabled"},"model":"deepseek-flash","messages":[{"role":"user","content":"Say \"Let me check\" and, in that same reply, call the tool to count the stock of part E-5."},{"role":"assistant","content":"Let me check.","tool_calls":[{"id":"call_00_HKbI6GItBFJumXcxWU4nyZWB","type":"function","function":{"name":"get_stock","arguments":"{\"sku\": \"E-5\"}"}}],"reasoning_content":""},{"role":"tool","tool_call_id":"call_00_HKbI6GItBFJumXcxWU4nyZWB","content":"63 units of E-5 are in the annex"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream; charset=utf-8
      Content-Length:
      - '2882'
    body:
      string: |+
        data: {"id":"0ba955a2-0047-4706-8731-ca3c5f40fb4f","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"0ba955a2-0047-4706-8731-ca3c5f40fb4f","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"There"},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"0ba955a2-0047-4706-8731-ca3c5f40fb4f","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" are"},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"0ba955a2-0047-4706-8731-ca3c5f40fb4f","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" 63"},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"0ba955a2-0047-4706-8731-ca3c5f40fb4f","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" units"},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"0ba955a2-0047-4706-8731-ca3c5f40fb4f","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" of"},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"0ba955a2-0047-4706-8731-ca3c5f40fb4f","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" E"},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"0ba955a2-0047-4706-8731-ca3c5f40fb4f","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"-5"},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"0ba955a2-0047-4706-8731-ca3c5f40fb4f","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"."},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"0ba955a2-0047-4706-8731-ca3c5f40fb4f","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":""},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":175,"completion_tokens":8,"total_tokens":183,"prompt_tokens_details":{"cached_tokens":0},"prompt_cache_hit_tokens":0,"prompt_cache_miss_tokens":175}}

        data: [DONE]

version: 1
