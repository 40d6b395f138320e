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
      - '492'
    body: '{"thinking":{"type":"disabled"},"model":"deepseek-v4-flash","messages":[{"role":"user","content":"Read the log from the cursor \"start\", one page at a time, until you reach its last page."}],"tools":[{"type":"function","function":{"name":"read_page","description":"Read one page of the log.","parameters":{"type":"object","properties":{"cursor":{"type":"string","description":"The cursor of the page to read"}},"required":["cursor"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream; charset=utf-8
      Content-Length:
      - '2912'
    body:
      string: |+
        data: {"id":"e4cdd583-5613-49f9-aaa8-975a515e36e1","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}]}

        data: {"id":"e4cdd583-5613-49f9-aaa8-975a515e36e1","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"id":"call_00_wfbtNLJ5vB8e7Ioh2SyLVfPn","type":"function","function":{"name":"read_page","arguments":""}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"e4cdd583-5613-49f9-aaa8-975a515e36e1","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\""}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"e4cdd583-5613-49f9-aaa8-975a515e36e1","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"cursor"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"e4cdd583-5613-49f9-aaa8-975a515e36e1","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"e4cdd583-5613-49f9-aaa8-975a515e36e1","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"e4cdd583-5613-49f9-aaa8-975a515e36e1","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"start"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"e4cdd583-5613-49f9-aaa8-975a515e36e1","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"e4cdd583-5613-49f9-aaa8-975a515e36e1","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":""},"logprobs":null,"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":90,"completion_tokens":12,"total_tokens":102,"prompt_tokens_details":{"cached_tokens":0},"prompt_cache_hit_tokens":0,"prompt_cache_miss_tokens":90}}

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
      - '810'
    body: '{"thinking":{"type":"disabled"},"model":"deepseek-v4-flash","messages":[{"role":"user","content":"Read the log from the cursor \"start\", one page at a time, until you reach its last page."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_00_wfbtNLJ5vB8e7Ioh2SyLVfPn","type":"function","function":{"name":"read_page","arguments":"{\"cursor\": \"start\"}"}}],"reasoning_content":""},{"role":"tool","tool_call_id":"call_00_wfbtNLJ5vB8e7Ioh2SyLVfPn","content":"nothing here, the next cursor is q7"}],"tools":[{"type":"function","function":{"name":"read_page","description":"Read one page of the log.","parameters":{"type":"object","properties":{"cursor":{"type":"string","description":"The cursor of the page to read"}},"required":["cursor"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream; charset=utf-8
      Content-Length:
      - '2911'
    body:
      string: |+
        data: {"id":"7cfceaaf-f55d-4655-8f7f-fe3ff4b0513c","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}]}

        data: {"id":"7cfceaaf-f55d-4655-8f7f-fe3ff4b0513c","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"id":"call_00_fh10qaL6SBkHqFeam1dIBnOe","type":"function","function":{"name":"read_page","arguments":""}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"7cfceaaf-f55d-4655-8f7f-fe3ff4b0513c","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\""}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"7cfceaaf-f55d-4655-8f7f-fe3ff4b0513c","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"cursor"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"7cfceaaf-f55d-4655-8f7f-fe3ff4b0513c","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"7cfceaaf-f55d-4655-8f7f-fe3ff4b0513c","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"7cfceaaf-f55d-4655-8f7f-fe3ff4b0513c","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"q7"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"7cfceaaf-f55d-4655-8f7f-fe3ff4b0513c","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"7cfceaaf-f55d-4655-8f7f-fe3ff4b0513c","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":""},"logprobs":null,"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":169,"completion_tokens":12,"total_tokens":181,"prompt_tokens_details":{"cached_tokens":0},"prompt_cache_hit_tokens":0,"prompt_cache_miss_tokens":169}}

        data: [DONE]

version: 1
