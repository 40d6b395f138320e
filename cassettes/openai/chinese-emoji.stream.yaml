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
      - '199'
    body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"请把“你好，世界 🌏”原样重复一遍，不要添加别的内容。"}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream; charset=utf-8
      Content-Length:
      - '2516'
    body:
      string: |+
        data: {"id":"chatcmpl-6YZu7aRol7BcqQ6ljqUmuunJFdtWP","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"3ICh70Hf"}

        data: {"id":"chatcmpl-6YZu7aRol7BcqQ6ljqUmuunJFdtWP","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"你好"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"Ck5YlPgt"}

        data: {"id":"chatcmpl-6YZu7aRol7BcqQ6ljqUmuunJFdtWP","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"，世"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"Rfjs4Xnl"}

        data: {"id":"chatcmpl-6YZu7aRol7BcqQ6ljqUmuunJFdtWP","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"界 "},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"Eyg1vJ1c"}

        data: {"id":"chatcmpl-6YZu7aRol7BcqQ6ljqUmuunJFdtWP","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"🌏"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"bM7szVsK"}

        data: {"id":"chatcmpl-6YZu7aRol7BcqQ6ljqUmuunJFdtWP","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}],"usage":null,"obfuscation":"QYmaPA7I"}

        data: {"id":"chatcmpl-6YZu7aRol7BcqQ6ljqUmuunJFdtWP","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[],"usage":{"prompt_tokens":16,"completion_tokens":4,"total_tokens":20,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"obfuscation":"fTMEOFZF"}

        data: [DONE]

version: 1
