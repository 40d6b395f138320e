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
      - '224'
    body: '{"thinking":{"type":"disabled"},"model":"deepseek-flash","messages":[{"role":"user","content":"Write five hundred words on the history of lighthouses."}],"stream":true,"stream_options":{"include_usage":true},"max_tokens":16}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream; charset=utf-8
      Content-Length:
      - '5066'
    body:
      string: |+
        data: {"id":"63cb6b8e-2ce0-4102-8075-750a3474808c","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"63cb6b8e-2ce0-4102-8075-750a3474808c","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"Long"},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"63cb6b8e-2ce0-4102-8075-750a3474808c","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" before"},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"63cb6b8e-2ce0-4102-8075-750a3474808c","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" any"},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"63cb6b8e-2ce0-4102-8075-750a3474808c","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" tower"},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"63cb6b8e-2ce0-4102-8075-750a3474808c","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" was"},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"63cb6b8e-2ce0-4102-8075-750a3474808c","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" built"},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"63cb6b8e-2ce0-4102-8075-750a3474808c","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":", "},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"63cb6b8e-2ce0-4102-8075-750a3474808c","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"sailors"},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"63cb6b8e-2ce0-4102-8075-750a3474808c","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" steered"},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"63cb6b8e-2ce0-4102-8075-750a3474808c","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" by"},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"63cb6b8e-2ce0-4102-8075-750a3474808c","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" fires"},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"63cb6b8e-2ce0-4102-8075-750a3474808c","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" lit"},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"63cb6b8e-2ce0-4102-8075-750a3474808c","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" on"},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"63cb6b8e-2ce0-4102-8075-750a3474808c","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" hilltops"},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"63cb6b8e-2ce0-4102-8075-750a3474808c","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":". "},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"63cb6b8e-2ce0-4102-8075-750a3474808c","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"Raising"},"logprobs":null,"finish_reason":null}],"usage":null}

        data: {"id":"63cb6b8e-2ce0-4102-8075-750a3474808c","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":""},"logprobs":null,"finish_reason":"length"}],"usage":{"prompt_tokens":23,"completion_tokens":16,"total_tokens":39,"prompt_tokens_details":{"cached_tokens":0},"prompt_cache_hit_tokens":0,"prompt_cache_miss_tokens":23}}

        data: [DONE]

version: 1
