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
      - '242'
    body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"Spell out the names of the first five Greek letters in lower-case English, in order, and add nothing else."}],"stop":["delta"],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"id":"chatcmpl-LFmjgkdpAXPsLB0xwNHSnVDrCdKPi","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"Pg4gh07Q"}

        data: {"id":"chatcmpl-LFmjgkdpAXPsLB0xwNHSnVDrCdKPi","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"alpha"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"9a75xy5D"}

        data: {"id":"chatcmpl-LFmjgkdpAXPsLB0xwNHSnVDrCdKPi","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" beta"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"mXDqW1Xg"}

        data: {"id":"chatcmpl-LFmjgkdpAXPsLB0xwNHSnVDrCdKPi","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" gamma"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"JNGmEeJq"}

        data: {"id":"chatcmpl-LFmjgkdpAXPsLB0xwNHSnVDrCdKPi","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" "},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"Cer9fP4z"}

        data: {"id":"chatcmpl-LFmjgkdpAXPsLB0xwNHSnVDrCdKPi","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}],"usage":null,"obfuscation":"Rf4gXqLi"}

        data: {"id":"chatcmpl-LFmjgkdpAXPsLB0xwNHSnVDrCdKPi","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[],"usage":{"prompt_tokens":35,"completion_tokens":4,"total_tokens":39,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"obfuscation":"UXF0MaLR"}

        data: [DONE]

version: 1
