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
      - '475'
    body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"Say \"Let me check\" and, in that same reply, call the tool to count the stock of part E-5."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream; charset=utf-8
      Content-Length:
      - '5184'
    body:
      string: |+
        data: {"id":"chatcmpl-D4eZwTVMX4Vzu4S1gyexay8ZQaZom","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"hnjai5DH"}

        data: {"id":"chatcmpl-D4eZwTVMX4Vzu4S1gyexay8ZQaZom","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"Let"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"dMxrpoNR"}

        data: {"id":"chatcmpl-D4eZwTVMX4Vzu4S1gyexay8ZQaZom","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" me"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"aoF6pP0L"}

        data: {"id":"chatcmpl-D4eZwTVMX4Vzu4S1gyexay8ZQaZom","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" check"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"NJzMqF6u"}

        data: {"id":"chatcmpl-D4eZwTVMX4Vzu4S1gyexay8ZQaZom","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"."},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"hzmQkr3Q"}

        data: {"id":"chatcmpl-D4eZwTVMX4Vzu4S1gyexay8ZQaZom","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"id":"call_SLu5GWPTNgmJ2GhOMzOoyfy1","type":"function","function":{"name":"get_stock","arguments":""}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"kUTf3uHH"}

        data: {"id":"chatcmpl-D4eZwTVMX4Vzu4S1gyexay8ZQaZom","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\""}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"dFAAllDs"}

        data: {"id":"chatcmpl-D4eZwTVMX4Vzu4S1gyexay8ZQaZom","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"sku"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"QvdhbvRs"}

        data: {"id":"chatcmpl-D4eZwTVMX4Vzu4S1gyexay8ZQaZom","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"yPi8Dcos"}

        data: {"id":"chatcmpl-D4eZwTVMX4Vzu4S1gyexay8ZQaZom","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"E"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"OSBw7Qri"}

        data: {"id":"chatcmpl-D4eZwTVMX4Vzu4S1gyexay8ZQaZom","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"-5"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"9LufSCz5"}

        data: {"id":"chatcmpl-D4eZwTVMX4Vzu4S1gyexay8ZQaZom","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"axoPjPNz"}

        data: {"id":"chatcmpl-D4eZwTVMX4Vzu4S1gyexay8ZQaZom","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"tool_calls"}],"usage":null,"obfuscation":"6npHZrXW"}

        data: {"id":"chatcmpl-D4eZwTVMX4Vzu4S1gyexay8ZQaZom","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[],"usage":{"prompt_tokens":95,"completion_tokens":16,"total_tokens":111,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"obfuscation":"8f8m1HFC"}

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
      - '766'
    body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"Say \"Let me check\" and, in that same reply, call the tool to count the stock of part E-5."},{"role":"assistant","content":"Let me check.","tool_calls":[{"id":"call_SLu5GWPTNgmJ2GhOMzOoyfy1","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"E-5\"}"}}]},{"role":"tool","tool_call_id":"call_SLu5GWPTNgmJ2GhOMzOoyfy1","content":"63 units of E-5 are in the annex"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream; charset=utf-8
      Content-Length:
      - '3828'
    body:
      string: |+
        data: {"id":"chatcmpl-Fzevjba0gGmvtzOuqZNcMqKql0b2i","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"rTVUUpLQ"}

        data: {"id":"chatcmpl-Fzevjba0gGmvtzOuqZNcMqKql0b2i","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"There"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"mrQbLUGd"}

        data: {"id":"chatcmpl-Fzevjba0gGmvtzOuqZNcMqKql0b2i","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" are"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"t6CJPwG1"}

        data: {"id":"chatcmpl-Fzevjba0gGmvtzOuqZNcMqKql0b2i","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" 63"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"dpIoLYEg"}

        data: {"id":"chatcmpl-Fzevjba0gGmvtzOuqZNcMqKql0b2i","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" units"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"1gFrn94K"}

        data: {"id":"chatcmpl-Fzevjba0gGmvtzOuqZNcMqKql0b2i","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" of"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"z48hbcuj"}

        data: {"id":"chatcmpl-Fzevjba0gGmvtzOuqZNcMqKql0b2i","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" E"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"6XQpR8Gc"}

        data: {"id":"chatcmpl-Fzevjba0gGmvtzOuqZNcMqKql0b2i","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"-5"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"BjNXrNHh"}

        data: {"id":"chatcmpl-Fzevjba0gGmvtzOuqZNcMqKql0b2i","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"."},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"0McPTWCg"}

        data: {"id":"chatcmpl-Fzevjba0gGmvtzOuqZNcMqKql0b2i","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}],"usage":null,"obfuscation":"YjD7DVNM"}

        data: {"id":"chatcmpl-Fzevjba0gGmvtzOuqZNcMqKql0b2i","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[],"usage":{"prompt_tokens":167,"completion_tokens":8,"total_tokens":175,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"obfuscation":"OJDS6AdZ"}

        data: [DONE]

version: 1
