metadata:
  wireproof:
    format: 1
    evidence:
      grade: constructed
      sources:
      - https://github.com/openai/openai-python
      - https://github.com/pydantic/pydantic-ai/blob/4fda389/tests/models/cassettes/test_openai/test_run_stream_sync_streams_real_model.yaml
      - https://github.com/vllm-project/vllm/pull/25054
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
      - '734'
    body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"How many of part F-2 do we have left?"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}},{"type":"function","function":{"name":"describe_part","description":"Get a part''s entry in the catalogue.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"tool_choice":{"type":"function","function":{"name":"describe_part"}},"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream; charset=utf-8
      Content-Length:
      - '3555'
    body:
      string: |+
        data: {"id":"chatcmpl-Uv3bZTGQNTWhElXoQipiE6PUM9XG5","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"role":"assistant","content":null,"tool_calls":[{"index":0,"id":"call_C7qFyaEZfxZIXKy01BiCz0pC","type":"function","function":{"name":"describe_part","arguments":""}}],"refusal":null},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"ltR58lVi"}

        data: {"id":"chatcmpl-Uv3bZTGQNTWhElXoQipiE6PUM9XG5","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\""}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"rJp8CCOX"}

        data: {"id":"chatcmpl-Uv3bZTGQNTWhElXoQipiE6PUM9XG5","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"sku"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"8ejuqswi"}

        data: {"id":"chatcmpl-Uv3bZTGQNTWhElXoQipiE6PUM9XG5","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"cD4jhiu6"}

        data: {"id":"chatcmpl-Uv3bZTGQNTWhElXoQipiE6PUM9XG5","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"F"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"FCBpkMWQ"}

        data: {"id":"chatcmpl-Uv3bZTGQNTWhElXoQipiE6PUM9XG5","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"-2"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"y3Wbxaw3"}

        data: {"id":"chatcmpl-Uv3bZTGQNTWhElXoQipiE6PUM9XG5","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"ZkGbBMhS"}

        data: {"id":"chatcmpl-Uv3bZTGQNTWhElXoQipiE6PUM9XG5","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}],"usage":null,"obfuscation":"0MMZi4VJ"}

        data: {"id":"chatcmpl-Uv3bZTGQNTWhElXoQipiE6PUM9XG5","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[],"usage":{"prompt_tokens":142,"completion_tokens":12,"total_tokens":154,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"obfuscation":"Dg2KmIee"}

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
      - '986'
    body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"How many of part F-2 do we have left?"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_C7qFyaEZfxZIXKy01BiCz0pC","type":"function","function":{"name":"describe_part","arguments":"{\"sku\":\"F-2\"}"}}]},{"role":"tool","tool_call_id":"call_C7qFyaEZfxZIXKy01BiCz0pC","content":"F-2 is a brass hinge and 28 are in stock, so no other lookup is needed"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}},{"type":"function","function":{"name":"describe_part","description":"Get a part''s entry in the catalogue.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream; charset=utf-8
      Content-Length:
      - '4490'
    body:
      string: |+
        data: {"id":"chatcmpl-n9k7676OhBhBuY5EAL9hyk1IAGGFw","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"f9Agndvz"}

        data: {"id":"chatcmpl-n9k7676OhBhBuY5EAL9hyk1IAGGFw","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"There"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"Q2BuIy1c"}

        data: {"id":"chatcmpl-n9k7676OhBhBuY5EAL9hyk1IAGGFw","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" are"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"cBg8aCNw"}

        data: {"id":"chatcmpl-n9k7676OhBhBuY5EAL9hyk1IAGGFw","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" 28"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"hq70gAnd"}

        data: {"id":"chatcmpl-n9k7676OhBhBuY5EAL9hyk1IAGGFw","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" of"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"xGcvNATN"}

        data: {"id":"chatcmpl-n9k7676OhBhBuY5EAL9hyk1IAGGFw","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" the"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"HbnapNQS"}

        data: {"id":"chatcmpl-n9k7676OhBhBuY5EAL9hyk1IAGGFw","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" F"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"AYsXzVaq"}

        data: {"id":"chatcmpl-n9k7676OhBhBuY5EAL9hyk1IAGGFw","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"-2"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"W4q4wmz6"}

        data: {"id":"chatcmpl-n9k7676OhBhBuY5EAL9hyk1IAGGFw","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" hinge"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"M8R8HhwD"}

        data: {"id":"chatcmpl-n9k7676OhBhBuY5EAL9hyk1IAGGFw","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" left"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"PokmovUU"}

        data: {"id":"chatcmpl-n9k7676OhBhBuY5EAL9hyk1IAGGFw","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"."},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"JuivkoNw"}

        data: {"id":"chatcmpl-n9k7676OhBhBuY5EAL9hyk1IAGGFw","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}],"usage":null,"obfuscation":"DD8xsUVk"}

        data: {"id":"chatcmpl-n9k7676OhBhBuY5EAL9hyk1IAGGFw","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[],"usage":{"prompt_tokens":222,"completion_tokens":10,"total_tokens":232,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"obfuscation":"OzOcasr8"}

        data: [DONE]

version: 1
