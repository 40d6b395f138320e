metadata:
  wireproof:
    format: 1
    evidence:
      grade: constructed
      date: '2027-01-02'
      host: api.deepseek.com
      model: deepseek-v4-flash
      sources:
      - https://github.com/maruel/genai/tree/66b63e6/providers/deepseek/testdata/TestClient/Scoreboard/deepseek-v4-flash
      note: 'Not captured: the words, ids and token counts are made up.'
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
      - '227'
    body: '{"thinking":{"type":"disabled"},"model":"deepseek-v4-flash","messages":[{"role":"user","content":"Write five hundred words on the history of lighthouses."}],"stream":true,"stream_options":{"include_usage":true},"max_tokens":16}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream; charset=utf-8
      Content-Length:
      - '4899'
    body:
      string: |+
        data: {"id":"da1463c7-856a-447c-9ebf-5d1631e4c34e","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}]}

        data: {"id":"da1463c7-856a-447c-9ebf-5d1631e4c34e","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"Long"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"da1463c7-856a-447c-9ebf-5d1631e4c34e","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" before"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"da1463c7-856a-447c-9ebf-5d1631e4c34e","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" any"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"da1463c7-856a-447c-9ebf-5d1631e4c34e","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" tower"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"da1463c7-856a-447c-9ebf-5d1631e4c34e","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" was"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"da1463c7-856a-447c-9ebf-5d1631e4c34e","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" built"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"da1463c7-856a-447c-9ebf-5d1631e4c34e","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":", "},"logprobs":null,"finish_reason":null}]}

        data: {"id":"da1463c7-856a-447c-9ebf-5d1631e4c34e","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"sailors"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"da1463c7-856a-447c-9ebf-5d1631e4c34e","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" steered"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"da1463c7-856a-447c-9ebf-5d1631e4c34e","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" by"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"da1463c7-856a-447c-9ebf-5d1631e4c34e","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" fires"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"da1463c7-856a-447c-9ebf-5d1631e4c34e","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" lit"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"da1463c7-856a-447c-9ebf-5d1631e4c34e","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" on"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"da1463c7-856a-447c-9ebf-5d1631e4c34e","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" hilltops"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"da1463c7-856a-447c-9ebf-5d1631e4c34e","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":". "},"logprobs":null,"finish_reason":null}]}

        data: {"id":"da1463c7-856a-447c-9ebf-5d1631e4c34e","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"Raising"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"da1463c7-856a-447c-9ebf-5d1631e4c34e","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":""},"logprobs":null,"finish_reason":"length"}],"usage":{"prompt_tokens":23,"completion_tokens":16,"total_tokens":39,"prompt_tokens_details":{"cached_tokens":0},"prompt_cache_hit_tokens":0,"prompt_cache_miss_tokens":23}}

        data: [DONE]

version: 1
