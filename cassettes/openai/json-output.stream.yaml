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
    body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"Give the capital of Japan as a JSON object with the keys \"country\" and \"capital\"."}],"response_format":{"type":"json_object"},"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream; charset=utf-8
      Content-Length:
      - '5153'
    body:
      string: |+
        data: {"id":"chatcmpl-hiCETL4R7UbAEJ0o7t1LEdqhVXoEb","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"Z2bzTHpJ"}

        data: {"id":"chatcmpl-hiCETL4R7UbAEJ0o7t1LEdqhVXoEb","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"{\""},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"zAbD29h5"}

        data: {"id":"chatcmpl-hiCETL4R7UbAEJ0o7t1LEdqhVXoEb","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"country"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"yVKgfIet"}

        data: {"id":"chatcmpl-hiCETL4R7UbAEJ0o7t1LEdqhVXoEb","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"\":"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"8AiCV6S9"}

        data: {"id":"chatcmpl-hiCETL4R7UbAEJ0o7t1LEdqhVXoEb","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" \""},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"7R7fjzqg"}

        data: {"id":"chatcmpl-hiCETL4R7UbAEJ0o7t1LEdqhVXoEb","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"Japan"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"kqX5GpLz"}

        data: {"id":"chatcmpl-hiCETL4R7UbAEJ0o7t1LEdqhVXoEb","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"\","},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"txgN0fW4"}

        data: {"id":"chatcmpl-hiCETL4R7UbAEJ0o7t1LEdqhVXoEb","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" \""},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"qNpdiIom"}

        data: {"id":"chatcmpl-hiCETL4R7UbAEJ0o7t1LEdqhVXoEb","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"capital"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"6naevqEs"}

        data: {"id":"chatcmpl-hiCETL4R7UbAEJ0o7t1LEdqhVXoEb","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"\":"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"UIKtDYIU"}

        data: {"id":"chatcmpl-hiCETL4R7UbAEJ0o7t1LEdqhVXoEb","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" \""},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"jau5h5hl"}

        data: {"id":"chatcmpl-hiCETL4R7UbAEJ0o7t1LEdqhVXoEb","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"Tokyo"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"mjAb2dXp"}

        data: {"id":"chatcmpl-hiCETL4R7UbAEJ0o7t1LEdqhVXoEb","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"\"}"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"f73LZvqj"}

        data: {"id":"chatcmpl-hiCETL4R7UbAEJ0o7t1LEdqhVXoEb","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}],"usage":null,"obfuscation":"lPjoIMtJ"}

        data: {"id":"chatcmpl-hiCETL4R7UbAEJ0o7t1LEdqhVXoEb","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[],"usage":{"prompt_tokens":30,"completion_tokens":12,"total_tokens":42,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"obfuscation":"7ATDKoc0"}

        data: [DONE]

version: 1
