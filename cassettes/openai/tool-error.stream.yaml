metadata:
  wireproof:
    format: 1
    evidence:
      grade: constructed
      sources:
      - https://github.com/openai/openai-python
      - https://github.com/pydantic/pydantic-ai/blob/4fda389/tests/models/cassettes/test_openai/test_run_stream_sync_streams_real_model.yaml
      note: 'Not captured: the words, ids and token counts are made up.'
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      Host:
      - api.openai.com
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '460'
    body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream; charset=utf-8
      Content-Length:
      - '3556'
    body:
      string: |+
        data: {"id":"chatcmpl-6ZmAsmNf7qf3uVnc6CkXF8RCIMA7a","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"role":"assistant","content":null,"tool_calls":[{"index":0,"id":"call_FXC6mGqfFFyuPTbXsG4D6Rbb","type":"function","function":{"name":"get_stock","arguments":""}}],"refusal":null},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"n74qgCuq"}

        data: {"id":"chatcmpl-6ZmAsmNf7qf3uVnc6CkXF8RCIMA7a","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\""}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"WIq53oO8"}

        data: {"id":"chatcmpl-6ZmAsmNf7qf3uVnc6CkXF8RCIMA7a","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"sku"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"QfeYJSKR"}

        data: {"id":"chatcmpl-6ZmAsmNf7qf3uVnc6CkXF8RCIMA7a","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"1hAyMWcQ"}

        data: {"id":"chatcmpl-6ZmAsmNf7qf3uVnc6CkXF8RCIMA7a","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"H"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"bmhcalyp"}

        data: {"id":"chatcmpl-6ZmAsmNf7qf3uVnc6CkXF8RCIMA7a","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"-1"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"ZfE6wazQ"}

        data: {"id":"chatcmpl-6ZmAsmNf7qf3uVnc6CkXF8RCIMA7a","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"wFlGRC1e"}

        data: {"id":"chatcmpl-6ZmAsmNf7qf3uVnc6CkXF8RCIMA7a","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"tool_calls"}],"usage":null,"obfuscation":"Gjrcgs1y"}

        data: {"id":"chatcmpl-6ZmAsmNf7qf3uVnc6CkXF8RCIMA7a","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[],"usage":{"prompt_tokens":91,"completion_tokens":12,"total_tokens":103,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"obfuscation":"w5BBB2DF"}

        data: [DONE]

- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      Host:
      - api.openai.com
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '773'
    body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_FXC6mGqfFFyuPTbXsG4D6Rbb","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"H-1\"}"}}]},{"role":"tool","tool_call_id":"call_FXC6mGqfFFyuPTbXsG4D6Rbb","content":"H-1 has been renamed, so call this tool again with the code H-100"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream; charset=utf-8
      Content-Length:
      - '3927'
    body:
      string: |+
        data: {"id":"chatcmpl-McvoqNLTaj2sLcGhQsN60nmAozvy0","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"role":"assistant","content":null,"tool_calls":[{"index":0,"id":"call_VJ5vx1GUBsFNBNuVzwhroHEZ","type":"function","function":{"name":"get_stock","arguments":""}}],"refusal":null},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"sEyEpDi5"}

        data: {"id":"chatcmpl-McvoqNLTaj2sLcGhQsN60nmAozvy0","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\""}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"FPBKmCXg"}

        data: {"id":"chatcmpl-McvoqNLTaj2sLcGhQsN60nmAozvy0","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"sku"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"aWpHZ14h"}

        data: {"id":"chatcmpl-McvoqNLTaj2sLcGhQsN60nmAozvy0","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"AHjr0kyx"}

        data: {"id":"chatcmpl-McvoqNLTaj2sLcGhQsN60nmAozvy0","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"H"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"qrjIV2sZ"}

        data: {"id":"chatcmpl-McvoqNLTaj2sLcGhQsN60nmAozvy0","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"-1"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"taYdcVPS"}

        data: {"id":"chatcmpl-McvoqNLTaj2sLcGhQsN60nmAozvy0","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"00"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"MC1d4lta"}

        data: {"id":"chatcmpl-McvoqNLTaj2sLcGhQsN60nmAozvy0","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"a6KaXw2c"}

        data: {"id":"chatcmpl-McvoqNLTaj2sLcGhQsN60nmAozvy0","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"tool_calls"}],"usage":null,"obfuscation":"rJIz7uRi"}

        data: {"id":"chatcmpl-McvoqNLTaj2sLcGhQsN60nmAozvy0","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[],"usage":{"prompt_tokens":169,"completion_tokens":13,"total_tokens":182,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"obfuscation":"yYNExw8o"}

        data: [DONE]

- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      Host:
      - api.openai.com
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '1060'
    body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_FXC6mGqfFFyuPTbXsG4D6Rbb","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"H-1\"}"}}]},{"role":"tool","tool_call_id":"call_FXC6mGqfFFyuPTbXsG4D6Rbb","content":"H-1 has been renamed, so call this tool again with the code H-100"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_VJ5vx1GUBsFNBNuVzwhroHEZ","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"H-100\"}"}}]},{"role":"tool","tool_call_id":"call_VJ5vx1GUBsFNBNuVzwhroHEZ","content":"55 units of H-100 are in the basement"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream; charset=utf-8
      Content-Length:
      - '6129'
    body:
      string: |+
        data: {"id":"chatcmpl-ZPjnWDCaMTIsxSqafmAaESMV3gnwI","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"Uju7PYQy"}

        data: {"id":"chatcmpl-ZPjnWDCaMTIsxSqafmAaESMV3gnwI","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"H"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"JNmcxP4z"}

        data: {"id":"chatcmpl-ZPjnWDCaMTIsxSqafmAaESMV3gnwI","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"-1"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"wHejkhn3"}

        data: {"id":"chatcmpl-ZPjnWDCaMTIsxSqafmAaESMV3gnwI","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" is"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"hxyHcxED"}

        data: {"id":"chatcmpl-ZPjnWDCaMTIsxSqafmAaESMV3gnwI","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" now"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"2N0dEGeI"}

        data: {"id":"chatcmpl-ZPjnWDCaMTIsxSqafmAaESMV3gnwI","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" H"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"j7YBIFmS"}

        data: {"id":"chatcmpl-ZPjnWDCaMTIsxSqafmAaESMV3gnwI","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"-1"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"gmAaiqt3"}

        data: {"id":"chatcmpl-ZPjnWDCaMTIsxSqafmAaESMV3gnwI","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"00"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"hyffYzBR"}

        data: {"id":"chatcmpl-ZPjnWDCaMTIsxSqafmAaESMV3gnwI","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":", "},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"EkF3n6VL"}

        data: {"id":"chatcmpl-ZPjnWDCaMTIsxSqafmAaESMV3gnwI","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"and"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"tOLl9fl5"}

        data: {"id":"chatcmpl-ZPjnWDCaMTIsxSqafmAaESMV3gnwI","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" 55"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"6h4czmbo"}

        data: {"id":"chatcmpl-ZPjnWDCaMTIsxSqafmAaESMV3gnwI","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" units"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"fqZxNONh"}

        data: {"id":"chatcmpl-ZPjnWDCaMTIsxSqafmAaESMV3gnwI","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" are"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"AOaftD0W"}

        data: {"id":"chatcmpl-ZPjnWDCaMTIsxSqafmAaESMV3gnwI","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" in"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"czF62TDh"}

        data: {"id":"chatcmpl-ZPjnWDCaMTIsxSqafmAaESMV3gnwI","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" stock"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"vPk1Gcc9"}

        data: {"id":"chatcmpl-ZPjnWDCaMTIsxSqafmAaESMV3gnwI","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"."},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"ysW6u4ZR"}

        data: {"id":"chatcmpl-ZPjnWDCaMTIsxSqafmAaESMV3gnwI","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}],"usage":null,"obfuscation":"7LfDig74"}

        data: {"id":"chatcmpl-ZPjnWDCaMTIsxSqafmAaESMV3gnwI","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[],"usage":{"prompt_tokens":241,"completion_tokens":15,"total_tokens":256,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"obfuscation":"hJ5t9X8q"}

        data: [DONE]

version: 1
