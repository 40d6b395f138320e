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
      - '245'
    body: '{"model":"gpt-4o-mini","messages":[{"role":"system","content":"You are the help desk of the Larkspur Hotel. Answer in one sentence."},{"role":"user","content":"Which hotel have I reached?"}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream; charset=utf-8
      Content-Length:
      - '3510'
    body:
      string: |+
        data: {"id":"chatcmpl-HHD2i6ilg4gDqD6DrqCMjurrwShRt","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"TSezllPr"}

        data: {"id":"chatcmpl-HHD2i6ilg4gDqD6DrqCMjurrwShRt","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"You"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"cfUrMpZy"}

        data: {"id":"chatcmpl-HHD2i6ilg4gDqD6DrqCMjurrwShRt","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" have"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"epEhgdjk"}

        data: {"id":"chatcmpl-HHD2i6ilg4gDqD6DrqCMjurrwShRt","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" reached"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"Xc9cpkm6"}

        data: {"id":"chatcmpl-HHD2i6ilg4gDqD6DrqCMjurrwShRt","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" the"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"BDxoIOqB"}

        data: {"id":"chatcmpl-HHD2i6ilg4gDqD6DrqCMjurrwShRt","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" Larkspur"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"hipaWZam"}

        data: {"id":"chatcmpl-HHD2i6ilg4gDqD6DrqCMjurrwShRt","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" Hotel"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"utnC3jvm"}

        data: {"id":"chatcmpl-HHD2i6ilg4gDqD6DrqCMjurrwShRt","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"."},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"nNkVkqiH"}

        data: {"id":"chatcmpl-HHD2i6ilg4gDqD6DrqCMjurrwShRt","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}],"usage":null,"obfuscation":"dViJChq4"}

        data: {"id":"chatcmpl-HHD2i6ilg4gDqD6DrqCMjurrwShRt","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[],"usage":{"prompt_tokens":40,"completion_tokens":7,"total_tokens":47,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"obfuscation":"mYdzoG43"}

        data: [DONE]

version: 1
