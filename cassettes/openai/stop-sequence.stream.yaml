metadata:
  wireproof:
    format: 1
    evidence:
      grade: constructed
      date: '2027-01-02'
      host: api.openai.com
      model: gpt-4o-mini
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
      - '213'
    body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"Repeat \"alpha beta gamma delta epsilon\" in lower case and add nothing else."}],"stop":["delta"],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream; charset=utf-8
      Content-Length:
      - '2513'
    body:
      string: |+
        data: {"id":"chatcmpl-NhOWegi0sTtZ2iGhdg2MSp0EbdOcX","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"mFKAvUbY"}

        data: {"id":"chatcmpl-NhOWegi0sTtZ2iGhdg2MSp0EbdOcX","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"alpha"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"gNgCCHtE"}

        data: {"id":"chatcmpl-NhOWegi0sTtZ2iGhdg2MSp0EbdOcX","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" beta"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"E491A0C7"}

        data: {"id":"chatcmpl-NhOWegi0sTtZ2iGhdg2MSp0EbdOcX","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" gamma"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"Jqin3Ie5"}

        data: {"id":"chatcmpl-NhOWegi0sTtZ2iGhdg2MSp0EbdOcX","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" "},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"LWyG9uw3"}

        data: {"id":"chatcmpl-NhOWegi0sTtZ2iGhdg2MSp0EbdOcX","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}],"usage":null,"obfuscation":"yHOEiKaa"}

        data: {"id":"chatcmpl-NhOWegi0sTtZ2iGhdg2MSp0EbdOcX","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[],"usage":{"prompt_tokens":28,"completion_tokens":4,"total_tokens":32,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"obfuscation":"P2PUj9Ez"}

        data: [DONE]

version: 1
