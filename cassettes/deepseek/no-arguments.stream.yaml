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
      - '397'
    body: '{"thinking":{"type":"disabled"},"model":"deepseek-v4-flash","messages":[{"role":"user","content":"How many tickets are in the support queue right now?"}],"tools":[{"type":"function","function":{"name":"get_queue_length","description":"Count the tickets that are waiting in the support queue.","parameters":{"type":"object","properties":{}}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream; charset=utf-8
      Content-Length:
      - '1406'
    body:
      string: |+
        data: {"id":"aba91610-1693-405a-8398-2a7be154944b","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}]}

        data: {"id":"aba91610-1693-405a-8398-2a7be154944b","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"id":"call_00_DfXHl3n2MG4QIGRO9tZ81XjI","type":"function","function":{"name":"get_queue_length","arguments":""}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"aba91610-1693-405a-8398-2a7be154944b","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{}"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"aba91610-1693-405a-8398-2a7be154944b","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":""},"logprobs":null,"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":66,"completion_tokens":9,"total_tokens":75,"prompt_tokens_details":{"cached_tokens":0},"prompt_cache_hit_tokens":0,"prompt_cache_miss_tokens":66}}

        data: [DONE]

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
      - '688'
    body: '{"thinking":{"type":"disabled"},"model":"deepseek-v4-flash","messages":[{"role":"user","content":"How many tickets are in the support queue right now?"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_00_DfXHl3n2MG4QIGRO9tZ81XjI","type":"function","function":{"name":"get_queue_length","arguments":"{}"}}],"reasoning_content":""},{"role":"tool","tool_call_id":"call_00_DfXHl3n2MG4QIGRO9tZ81XjI","content":"17 tickets are waiting"}],"tools":[{"type":"function","function":{"name":"get_queue_length","description":"Count the tickets that are waiting in the support queue.","parameters":{"type":"object","properties":{}}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream; charset=utf-8
      Content-Length:
      - '2284'
    body:
      string: |+
        data: {"id":"415478fb-d91f-422b-afb1-33807a6be2cb","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}]}

        data: {"id":"415478fb-d91f-422b-afb1-33807a6be2cb","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"The"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"415478fb-d91f-422b-afb1-33807a6be2cb","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" queue"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"415478fb-d91f-422b-afb1-33807a6be2cb","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" holds"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"415478fb-d91f-422b-afb1-33807a6be2cb","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" 17"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"415478fb-d91f-422b-afb1-33807a6be2cb","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" tickets"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"415478fb-d91f-422b-afb1-33807a6be2cb","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"."},"logprobs":null,"finish_reason":null}]}

        data: {"id":"415478fb-d91f-422b-afb1-33807a6be2cb","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":""},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":139,"completion_tokens":6,"total_tokens":145,"prompt_tokens_details":{"cached_tokens":0},"prompt_cache_hit_tokens":0,"prompt_cache_miss_tokens":139}}

        data: [DONE]

version: 1
