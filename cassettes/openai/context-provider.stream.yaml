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
      - '244'
    body: '{"model":"gpt-4o-mini","messages":[{"role":"system","content":"Answer in one sentence.\n\nThe user''s home town is Valparaiso."},{"role":"user","content":"Remind me, what is my home town?"}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream; charset=utf-8
      Content-Length:
      - '3177'
    body:
      string: |+
        data: {"id":"chatcmpl-Ec6kfS6jgcIPpdn0YG6gDFdMANaSG","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"wylafEGs"}

        data: {"id":"chatcmpl-Ec6kfS6jgcIPpdn0YG6gDFdMANaSG","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"Your"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"hAsblQfc"}

        data: {"id":"chatcmpl-Ec6kfS6jgcIPpdn0YG6gDFdMANaSG","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" home"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"y5CeMVcP"}

        data: {"id":"chatcmpl-Ec6kfS6jgcIPpdn0YG6gDFdMANaSG","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" town"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"DLA2ZhbF"}

        data: {"id":"chatcmpl-Ec6kfS6jgcIPpdn0YG6gDFdMANaSG","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" is"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"3uBPrKaA"}

        data: {"id":"chatcmpl-Ec6kfS6jgcIPpdn0YG6gDFdMANaSG","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" Valparaiso"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"MscZkual"}

        data: {"id":"chatcmpl-Ec6kfS6jgcIPpdn0YG6gDFdMANaSG","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"."},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"OpCsRpj1"}

        data: {"id":"chatcmpl-Ec6kfS6jgcIPpdn0YG6gDFdMANaSG","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}],"usage":null,"obfuscation":"Tqbrs5JG"}

        data: {"id":"chatcmpl-Ec6kfS6jgcIPpdn0YG6gDFdMANaSG","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[],"usage":{"prompt_tokens":40,"completion_tokens":6,"total_tokens":46,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"obfuscation":"opTUkTaf"}

        data: [DONE]

version: 1
