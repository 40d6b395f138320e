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
      - '201'
    body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"Write five hundred words on the history of lighthouses."}],"stream":true,"stream_options":{"include_usage":true},"max_completion_tokens":16}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream; charset=utf-8
      Content-Length:
      - '6493'
    body:
      string: |+
        data: {"id":"chatcmpl-BXYStsD2ppqSBBpgMVeNJYZlK74GU","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"J2vhrKGc"}

        data: {"id":"chatcmpl-BXYStsD2ppqSBBpgMVeNJYZlK74GU","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"Long"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"SCkU3xCZ"}

        data: {"id":"chatcmpl-BXYStsD2ppqSBBpgMVeNJYZlK74GU","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" before"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"SoLy0SuY"}

        data: {"id":"chatcmpl-BXYStsD2ppqSBBpgMVeNJYZlK74GU","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" any"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"ilFpRwif"}

        data: {"id":"chatcmpl-BXYStsD2ppqSBBpgMVeNJYZlK74GU","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" tower"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"HzhZhAfD"}

        data: {"id":"chatcmpl-BXYStsD2ppqSBBpgMVeNJYZlK74GU","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" was"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"YiXCyKZl"}

        data: {"id":"chatcmpl-BXYStsD2ppqSBBpgMVeNJYZlK74GU","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" built"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"Exu6O6Ee"}

        data: {"id":"chatcmpl-BXYStsD2ppqSBBpgMVeNJYZlK74GU","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":", "},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"jgX08DP1"}

        data: {"id":"chatcmpl-BXYStsD2ppqSBBpgMVeNJYZlK74GU","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"sailors"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"ix8Pe5RK"}

        data: {"id":"chatcmpl-BXYStsD2ppqSBBpgMVeNJYZlK74GU","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" steered"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"FzUn6zDa"}

        data: {"id":"chatcmpl-BXYStsD2ppqSBBpgMVeNJYZlK74GU","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" by"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"v1PxUe85"}

        data: {"id":"chatcmpl-BXYStsD2ppqSBBpgMVeNJYZlK74GU","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" fires"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"V8JmkfTz"}

        data: {"id":"chatcmpl-BXYStsD2ppqSBBpgMVeNJYZlK74GU","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" lit"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"R9G6u7hd"}

        data: {"id":"chatcmpl-BXYStsD2ppqSBBpgMVeNJYZlK74GU","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" on"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"FBX9zfAf"}

        data: {"id":"chatcmpl-BXYStsD2ppqSBBpgMVeNJYZlK74GU","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" hilltops"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"R1Kk35up"}

        data: {"id":"chatcmpl-BXYStsD2ppqSBBpgMVeNJYZlK74GU","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":". "},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"KRzAGpZg"}

        data: {"id":"chatcmpl-BXYStsD2ppqSBBpgMVeNJYZlK74GU","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"Raising"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"EEguWqS9"}

        data: {"id":"chatcmpl-BXYStsD2ppqSBBpgMVeNJYZlK74GU","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"length"}],"usage":null,"obfuscation":"lDhUp0wL"}

        data: {"id":"chatcmpl-BXYStsD2ppqSBBpgMVeNJYZlK74GU","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[],"usage":{"prompt_tokens":23,"completion_tokens":16,"total_tokens":39,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"obfuscation":"zkPjX9PG"}

        data: [DONE]

version: 1
