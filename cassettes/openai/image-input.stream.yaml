metadata:
  wireproof:
    format: 1
    evidence:
      grade: constructed
      sources:
      - https://github.com/openai/openai-python
      - https://github.com/pydantic/pydantic-ai/blob/4fda389/tests/models/cassettes/test_openai/test_run_stream_sync_streams_real_model.yaml
      - https://github.com/maruel/genai/tree/66b63e6/providers/openaichat/testdata/TestClient/Scoreboard/gpt-5.6-sol_thinking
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
      - '428'
    body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":[{"type":"text","text":"In one word, what colour is this card?"},{"type":"image_url","image_url":{"url":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAEAAAABACAIAAAAlC+aJAAAATElEQVR42u3PQQkAAAgAseufwqhG8C0MVmA1/SYgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgcFlT0gCXrcLQywAAAABJRU5ErkJggg=="}}]}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream; charset=utf-8
      Content-Length:
      - '1850'
    body:
      string: |+
        data: {"id":"chatcmpl-bTfZQoQXiNPfQQgRAlaE8GMsyHkzd","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"Jq8TB1KN"}

        data: {"id":"chatcmpl-bTfZQoQXiNPfQQgRAlaE8GMsyHkzd","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"Green"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"7PRv0ViA"}

        data: {"id":"chatcmpl-bTfZQoQXiNPfQQgRAlaE8GMsyHkzd","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"."},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"x2WkRLCk"}

        data: {"id":"chatcmpl-bTfZQoQXiNPfQQgRAlaE8GMsyHkzd","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}],"usage":null,"obfuscation":"1K2xrAgy"}

        data: {"id":"chatcmpl-bTfZQoQXiNPfQQgRAlaE8GMsyHkzd","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[],"usage":{"prompt_tokens":86,"completion_tokens":2,"total_tokens":88,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"obfuscation":"F6QYPXuK"}

        data: [DONE]

version: 1
