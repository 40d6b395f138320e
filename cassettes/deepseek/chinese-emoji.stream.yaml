metadata:
  wireproof:
    format: 1
    evidence:
      grade: constructed
      sources:
      - https://github.com/maruel/genai/tree/66b63e6/providers/deepseek/testdata/TestClient/Scoreboard/deepseek-v4-flash
      note: 'Not captured: the words, ids and token counts are made up. Inferred: deepseek-flash answers in the same shapes.'
interactions:
- request:
    method: POST
    uri: https://api.deepseek.com/chat/completions
    headers:
      Host:
      - api.deepseek.com
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '233'
    body: '{"thinking":{"type":"disabled"},"model":"deepseek-flash","messages":[{"role":"user","content":"请把“你好，世界 🌏”原样重复一遍，不要添加别的内容。"}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream; charset=utf-8
      Content-Length:
      - '1809'
    body:
      string: |+
        data: {"id":"82c9e0f7-efa4-40ac-a854-3dc6fea36eb6","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"82c9e0f7-efa4-40ac-a854-3dc6fea36eb6","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"你好"},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"82c9e0f7-efa4-40ac-a854-3dc6fea36eb6","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"，世"},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"82c9e0f7-efa4-40ac-a854-3dc6fea36eb6","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"界 "},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"82c9e0f7-efa4-40ac-a854-3dc6fea36eb6","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"🌏"},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"82c9e0f7-efa4-40ac-a854-3dc6fea36eb6","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":""},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":16,"completion_tokens":4,"total_tokens":20,"prompt_tokens_details":{"cached_tokens":0},"prompt_cache_hit_tokens":0,"prompt_cache_miss_tokens":16}}

        data: [DONE]

version: 1
