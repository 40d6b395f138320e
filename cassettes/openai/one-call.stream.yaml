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
      - '424'
    body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"How many units of part B-7 are in stock?"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"id":"chatcmpl-tb3IWDBcBAhheDw4bdbM6okhlgAYB","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"role":"assistant","content":null,"tool_calls":[{"index":0,"id":"call_AAwEIjSdaAjBeSZLECUebajE","type":"function","function":{"name":"get_stock","arguments":""}}],"refusal":null},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"LnWV8KqD"}

        data: {"id":"chatcmpl-tb3IWDBcBAhheDw4bdbM6okhlgAYB","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\""}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"I0Ox5zEC"}

        data: {"id":"chatcmpl-tb3IWDBcBAhheDw4bdbM6okhlgAYB","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"sku"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"HZxVhYEB"}

        data: {"id":"chatcmpl-tb3IWDBcBAhheDw4bdbM6okhlgAYB","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"8eoaANBQ"}

        data: {"id":"chatcmpl-tb3IWDBcBAhheDw4bdbM6okhlgAYB","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"B"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"DJB6PAp6"}

        data: {"id":"chatcmpl-tb3IWDBcBAhheDw4bdbM6okhlgAYB","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"-7"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"dqTBvJe8"}

        data: {"id":"chatcmpl-tb3IWDBcBAhheDw4bdbM6okhlgAYB","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"j0XdJX5b"}

        data: {"id":"chatcmpl-tb3IWDBcBAhheDw4bdbM6okhlgAYB","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"tool_calls"}],"usage":null,"obfuscation":"LNoGb8CS"}

        data: {"id":"chatcmpl-tb3IWDBcBAhheDw4bdbM6okhlgAYB","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[],"usage":{"prompt_tokens":82,"completion_tokens":12,"total_tokens":94,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"obfuscation":"fAGYeF0m"}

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
      - '706'
    body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"How many units of part B-7 are in stock?"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_AAwEIjSdaAjBeSZLECUebajE","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"B-7\"}"}}]},{"role":"tool","tool_call_id":"call_AAwEIjSdaAjBeSZLECUebajE","content":"42 units of B-7 are on shelf three"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"id":"chatcmpl-eREYCRlT6LtxUo3TZUkYHrCCEdSs2","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"SAoORbbr"}

        data: {"id":"chatcmpl-eREYCRlT6LtxUo3TZUkYHrCCEdSs2","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"There"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"M51TaDXy"}

        data: {"id":"chatcmpl-eREYCRlT6LtxUo3TZUkYHrCCEdSs2","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" are"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"tum6PtiC"}

        data: {"id":"chatcmpl-eREYCRlT6LtxUo3TZUkYHrCCEdSs2","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" 42"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"q9iT3luK"}

        data: {"id":"chatcmpl-eREYCRlT6LtxUo3TZUkYHrCCEdSs2","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" units"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"qGdLMv9i"}

        data: {"id":"chatcmpl-eREYCRlT6LtxUo3TZUkYHrCCEdSs2","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" of"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"8FiYZOv1"}

        data: {"id":"chatcmpl-eREYCRlT6LtxUo3TZUkYHrCCEdSs2","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" B"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"5WJuh3zP"}

        data: {"id":"chatcmpl-eREYCRlT6LtxUo3TZUkYHrCCEdSs2","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"-7"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"BMrh1nda"}

        data: {"id":"chatcmpl-eREYCRlT6LtxUo3TZUkYHrCCEdSs2","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" in"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"HoVIOfGh"}

        data: {"id":"chatcmpl-eREYCRlT6LtxUo3TZUkYHrCCEdSs2","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" stock"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"qNCmlRGL"}

        data: {"id":"chatcmpl-eREYCRlT6LtxUo3TZUkYHrCCEdSs2","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"."},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"wlm6SXju"}

        data: {"id":"chatcmpl-eREYCRlT6LtxUo3TZUkYHrCCEdSs2","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}],"usage":null,"obfuscation":"pevybdVi"}

        data: {"id":"chatcmpl-eREYCRlT6LtxUo3TZUkYHrCCEdSs2","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[],"usage":{"prompt_tokens":152,"completion_tokens":10,"total_tokens":162,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"obfuscation":"rxDgsJFA"}

        data: [DONE]

version: 1
