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
      - '497'
    body: '{"thinking":{"type":"disabled"},"model":"deepseek-v4-flash","messages":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream; charset=utf-8
      Content-Length:
      - '3205'
    body:
      string: |+
        data: {"id":"34a1cfc0-f07a-4643-b8b6-df6a255d6bee","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}]}

        data: {"id":"34a1cfc0-f07a-4643-b8b6-df6a255d6bee","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"id":"call_00_tA7hivvWMRDmXmZemk6h70or","type":"function","function":{"name":"get_stock","arguments":""}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"34a1cfc0-f07a-4643-b8b6-df6a255d6bee","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\""}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"34a1cfc0-f07a-4643-b8b6-df6a255d6bee","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"sku"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"34a1cfc0-f07a-4643-b8b6-df6a255d6bee","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"34a1cfc0-f07a-4643-b8b6-df6a255d6bee","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"34a1cfc0-f07a-4643-b8b6-df6a255d6bee","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"H"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"34a1cfc0-f07a-4643-b8b6-df6a255d6bee","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"-1"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"34a1cfc0-f07a-4643-b8b6-df6a255d6bee","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"34a1cfc0-f07a-4643-b8b6-df6a255d6bee","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":""},"logprobs":null,"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":91,"completion_tokens":12,"total_tokens":103,"prompt_tokens_details":{"cached_tokens":0},"prompt_cache_hit_tokens":0,"prompt_cache_miss_tokens":91}}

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
      - '840'
    body: '{"thinking":{"type":"disabled"},"model":"deepseek-v4-flash","messages":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_00_tA7hivvWMRDmXmZemk6h70or","type":"function","function":{"name":"get_stock","arguments":"{\"sku\": \"H-1\"}"}}],"reasoning_content":""},{"role":"tool","tool_call_id":"call_00_tA7hivvWMRDmXmZemk6h70or","content":"H-1 has been renamed, so call this tool again with the code H-100"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream; charset=utf-8
      Content-Length:
      - '3507'
    body:
      string: |+
        data: {"id":"ba3bdcdf-f844-4994-8dac-bb4b7d081bcd","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}]}

        data: {"id":"ba3bdcdf-f844-4994-8dac-bb4b7d081bcd","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"id":"call_00_8UnvkRgwEInMuQxj1iJGZjCp","type":"function","function":{"name":"get_stock","arguments":""}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"ba3bdcdf-f844-4994-8dac-bb4b7d081bcd","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\""}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"ba3bdcdf-f844-4994-8dac-bb4b7d081bcd","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"sku"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"ba3bdcdf-f844-4994-8dac-bb4b7d081bcd","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"ba3bdcdf-f844-4994-8dac-bb4b7d081bcd","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"ba3bdcdf-f844-4994-8dac-bb4b7d081bcd","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"H"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"ba3bdcdf-f844-4994-8dac-bb4b7d081bcd","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"-1"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"ba3bdcdf-f844-4994-8dac-bb4b7d081bcd","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"00"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"ba3bdcdf-f844-4994-8dac-bb4b7d081bcd","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"ba3bdcdf-f844-4994-8dac-bb4b7d081bcd","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":""},"logprobs":null,"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":177,"completion_tokens":13,"total_tokens":190,"prompt_tokens_details":{"cached_tokens":0},"prompt_cache_hit_tokens":0,"prompt_cache_miss_tokens":177}}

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
      - '1157'
    body: '{"thinking":{"type":"disabled"},"model":"deepseek-v4-flash","messages":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_00_tA7hivvWMRDmXmZemk6h70or","type":"function","function":{"name":"get_stock","arguments":"{\"sku\": \"H-1\"}"}}],"reasoning_content":""},{"role":"tool","tool_call_id":"call_00_tA7hivvWMRDmXmZemk6h70or","content":"H-1 has been renamed, so call this tool again with the code H-100"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_00_8UnvkRgwEInMuQxj1iJGZjCp","type":"function","function":{"name":"get_stock","arguments":"{\"sku\": \"H-100\"}"}}],"reasoning_content":""},{"role":"tool","tool_call_id":"call_00_8UnvkRgwEInMuQxj1iJGZjCp","content":"55 units of H-100 are in the basement"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream; charset=utf-8
      Content-Length:
      - '4606'
    body:
      string: |+
        data: {"id":"de72e6de-68a6-462a-9028-338ecff4ab8c","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}]}

        data: {"id":"de72e6de-68a6-462a-9028-338ecff4ab8c","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"H"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"de72e6de-68a6-462a-9028-338ecff4ab8c","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"-1"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"de72e6de-68a6-462a-9028-338ecff4ab8c","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" is"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"de72e6de-68a6-462a-9028-338ecff4ab8c","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" now"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"de72e6de-68a6-462a-9028-338ecff4ab8c","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" H"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"de72e6de-68a6-462a-9028-338ecff4ab8c","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"-1"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"de72e6de-68a6-462a-9028-338ecff4ab8c","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"00"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"de72e6de-68a6-462a-9028-338ecff4ab8c","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":", "},"logprobs":null,"finish_reason":null}]}

        data: {"id":"de72e6de-68a6-462a-9028-338ecff4ab8c","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"and"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"de72e6de-68a6-462a-9028-338ecff4ab8c","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" 55"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"de72e6de-68a6-462a-9028-338ecff4ab8c","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" units"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"de72e6de-68a6-462a-9028-338ecff4ab8c","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" are"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"de72e6de-68a6-462a-9028-338ecff4ab8c","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" in"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"de72e6de-68a6-462a-9028-338ecff4ab8c","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" stock"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"de72e6de-68a6-462a-9028-338ecff4ab8c","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"."},"logprobs":null,"finish_reason":null}]}

        data: {"id":"de72e6de-68a6-462a-9028-338ecff4ab8c","object":"chat.completion.chunk","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":""},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":256,"completion_tokens":15,"total_tokens":271,"prompt_tokens_details":{"cached_tokens":0},"prompt_cache_hit_tokens":0,"prompt_cache_miss_tokens":256}}

        data: [DONE]

version: 1
