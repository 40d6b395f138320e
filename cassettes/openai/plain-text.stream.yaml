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
      - '163'
    body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"In one sentence, name the capital of France."}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream; charset=utf-8
      Content-Length:
      - '3505'
    body:
      string: |+
        data: {"id":"chatcmpl-cjQfeD5WLsm6Ygk2uq9tRtYeLaKFv","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"TEjQUpww"}

        data: {"id":"chatcmpl-cjQfeD5WLsm6Ygk2uq9tRtYeLaKFv","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"The"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"maf5bONP"}

        data: {"id":"chatcmpl-cjQfeD5WLsm6Ygk2uq9tRtYeLaKFv","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" capital"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"3i7Hy7qf"}

        data: {"id":"chatcmpl-cjQfeD5WLsm6Ygk2uq9tRtYeLaKFv","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" of"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"yITu3pa4"}

        data: {"id":"chatcmpl-cjQfeD5WLsm6Ygk2uq9tRtYeLaKFv","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" France"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"etFbhLkC"}

        data: {"id":"chatcmpl-cjQfeD5WLsm6Ygk2uq9tRtYeLaKFv","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" is"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"ddCBGaio"}

        data: {"id":"chatcmpl-cjQfeD5WLsm6Ygk2uq9tRtYeLaKFv","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" Paris"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"WDaScWAp"}

        data: {"id":"chatcmpl-cjQfeD5WLsm6Ygk2uq9tRtYeLaKFv","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"."},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"8svPaXmy"}

        data: {"id":"chatcmpl-cjQfeD5WLsm6Ygk2uq9tRtYeLaKFv","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}],"usage":null,"obfuscation":"Usa1odhr"}

        data: {"id":"chatcmpl-cjQfeD5WLsm6Ygk2uq9tRtYeLaKFv","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[],"usage":{"prompt_tokens":20,"completion_tokens":7,"total_tokens":27,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"obfuscation":"ZatJtUvg"}

        data: [DONE]

version: 1
