metadata:
  wireproof:
    format: 1
    evidence:
      grade: constructed
      sources:
      - https://github.com/maruel/genai/tree/66b63e6/providers/deepseek/testdata/TestClient/Scoreboard/deepseek-v4-flash
      - https://github.com/maruel/genai/tree/66b63e6/providers/deepseek/testdata/TestClient/Scoreboard/deepseek-v4-flash_thinking
      - https://api-docs.deepseek.com/guides/thinking_mode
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
      - '513'
    body: '{"thinking":{"type":"enabled"},"model":"deepseek-flash","messages":[{"role":"user","content":"A part''s code is \"J-\" followed by three times four. Work out the code, then look up its stock."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream; charset=utf-8
      Content-Length:
      - '7825'
    body:
      string: |+
        data: {"id":"0941a8a9-4d3b-4dd7-a48d-39991123b1c2","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"role":"assistant","content":null,"reasoning_content":""},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"0941a8a9-4d3b-4dd7-a48d-39991123b1c2","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":null,"reasoning_content":"Three"},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"0941a8a9-4d3b-4dd7-a48d-39991123b1c2","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":null,"reasoning_content":" times"},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"0941a8a9-4d3b-4dd7-a48d-39991123b1c2","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":null,"reasoning_content":" four"},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"0941a8a9-4d3b-4dd7-a48d-39991123b1c2","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":null,"reasoning_content":" is"},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"0941a8a9-4d3b-4dd7-a48d-39991123b1c2","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":null,"reasoning_content":" twelve"},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"0941a8a9-4d3b-4dd7-a48d-39991123b1c2","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":null,"reasoning_content":", "},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"0941a8a9-4d3b-4dd7-a48d-39991123b1c2","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":null,"reasoning_content":"so"},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"0941a8a9-4d3b-4dd7-a48d-39991123b1c2","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":null,"reasoning_content":" the"},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"0941a8a9-4d3b-4dd7-a48d-39991123b1c2","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":null,"reasoning_content":" code"},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"0941a8a9-4d3b-4dd7-a48d-39991123b1c2","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":null,"reasoning_content":" is"},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"0941a8a9-4d3b-4dd7-a48d-39991123b1c2","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":null,"reasoning_content":" J"},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"0941a8a9-4d3b-4dd7-a48d-39991123b1c2","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":null,"reasoning_content":"-1"},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"0941a8a9-4d3b-4dd7-a48d-39991123b1c2","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":null,"reasoning_content":"2"},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"0941a8a9-4d3b-4dd7-a48d-39991123b1c2","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":null,"reasoning_content":"."},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"0941a8a9-4d3b-4dd7-a48d-39991123b1c2","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"id":"call_00_X2i94Ar3lcdMpHdMOfSFxrQB","type":"function","function":{"name":"get_stock","arguments":""}}]},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"0941a8a9-4d3b-4dd7-a48d-39991123b1c2","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\""}}]},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"0941a8a9-4d3b-4dd7-a48d-39991123b1c2","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"sku"}}]},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"0941a8a9-4d3b-4dd7-a48d-39991123b1c2","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"0941a8a9-4d3b-4dd7-a48d-39991123b1c2","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"0941a8a9-4d3b-4dd7-a48d-39991123b1c2","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"J"}}]},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"0941a8a9-4d3b-4dd7-a48d-39991123b1c2","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"-1"}}]},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"0941a8a9-4d3b-4dd7-a48d-39991123b1c2","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"2"}}]},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"0941a8a9-4d3b-4dd7-a48d-39991123b1c2","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"0941a8a9-4d3b-4dd7-a48d-39991123b1c2","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"","reasoning_content":null},"logprobs":null,"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":96,"completion_tokens":27,"total_tokens":123,"prompt_tokens_details":{"cached_tokens":0},"completion_tokens_details":{"reasoning_tokens":14},"prompt_cache_hit_tokens":0,"prompt_cache_miss_tokens":96}}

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
      - '878'
    body: '{"thinking":{"type":"enabled"},"model":"deepseek-flash","messages":[{"role":"user","content":"A part''s code is \"J-\" followed by three times four. Work out the code, then look up its stock."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_00_X2i94Ar3lcdMpHdMOfSFxrQB","type":"function","function":{"name":"get_stock","arguments":"{\"sku\": \"J-12\"}"}}],"reasoning_content":"Three times four is twelve, so the code is J-12."},{"role":"tool","tool_call_id":"call_00_X2i94Ar3lcdMpHdMOfSFxrQB","content":"86 units of J-12 are in the cold store"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream; charset=utf-8
      Content-Length:
      - '6424'
    body:
      string: |+
        data: {"id":"db3f1410-ce2c-4560-b728-e397ee1d02ff","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"role":"assistant","content":null,"reasoning_content":""},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"db3f1410-ce2c-4560-b728-e397ee1d02ff","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":null,"reasoning_content":"The"},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"db3f1410-ce2c-4560-b728-e397ee1d02ff","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":null,"reasoning_content":" tool"},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"db3f1410-ce2c-4560-b728-e397ee1d02ff","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":null,"reasoning_content":" counted"},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"db3f1410-ce2c-4560-b728-e397ee1d02ff","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":null,"reasoning_content":" 86"},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"db3f1410-ce2c-4560-b728-e397ee1d02ff","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":null,"reasoning_content":", "},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"db3f1410-ce2c-4560-b728-e397ee1d02ff","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":null,"reasoning_content":"so"},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"db3f1410-ce2c-4560-b728-e397ee1d02ff","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":null,"reasoning_content":" I"},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"db3f1410-ce2c-4560-b728-e397ee1d02ff","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":null,"reasoning_content":" can"},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"db3f1410-ce2c-4560-b728-e397ee1d02ff","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":null,"reasoning_content":" answer"},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"db3f1410-ce2c-4560-b728-e397ee1d02ff","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":null,"reasoning_content":"."},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"db3f1410-ce2c-4560-b728-e397ee1d02ff","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"There","reasoning_content":null},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"db3f1410-ce2c-4560-b728-e397ee1d02ff","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" are","reasoning_content":null},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"db3f1410-ce2c-4560-b728-e397ee1d02ff","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" 86","reasoning_content":null},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"db3f1410-ce2c-4560-b728-e397ee1d02ff","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" units","reasoning_content":null},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"db3f1410-ce2c-4560-b728-e397ee1d02ff","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" of","reasoning_content":null},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"db3f1410-ce2c-4560-b728-e397ee1d02ff","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" J","reasoning_content":null},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"db3f1410-ce2c-4560-b728-e397ee1d02ff","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"-1","reasoning_content":null},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"db3f1410-ce2c-4560-b728-e397ee1d02ff","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"2","reasoning_content":null},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"db3f1410-ce2c-4560-b728-e397ee1d02ff","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":".","reasoning_content":null},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"db3f1410-ce2c-4560-b728-e397ee1d02ff","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"","reasoning_content":null},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":187,"completion_tokens":19,"total_tokens":206,"prompt_tokens_details":{"cached_tokens":0},"completion_tokens_details":{"reasoning_tokens":10},"prompt_cache_hit_tokens":0,"prompt_cache_miss_tokens":187}}

        data: [DONE]

version: 1
