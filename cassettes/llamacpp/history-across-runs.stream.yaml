metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:46615'
      model: stand-in
      server: llama.cpp b1-3c585b3
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:46615/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:46615'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '435'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Look up part L-6 and tell me only the number of units."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    headers:
      Keep-Alive:
      - 'timeout=5, max=100'
      Content-Type:
      - text/event-stream
      Server:
      - llama.cpp
      Access-Control-Allow-Origin:
      - ''
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899535,"id":"chatcmpl-a6nStXRv6zCV9hXYbgDv7TSxpaqaDKjP","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"NpsCLyLfQk9rEmpBFQpiLkHpMV2j0rd0","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":"}}]}}],"created":1798899535,"id":"chatcmpl-a6nStXRv6zCV9hXYbgDv7TSxpaqaDKjP","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"L"}}]}}],"created":1798899535,"id":"chatcmpl-a6nStXRv6zCV9hXYbgDv7TSxpaqaDKjP","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"-6"}}]}}],"created":1798899535,"id":"chatcmpl-a6nStXRv6zCV9hXYbgDv7TSxpaqaDKjP","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798899535,"id":"chatcmpl-a6nStXRv6zCV9hXYbgDv7TSxpaqaDKjP","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798899535,"id":"chatcmpl-a6nStXRv6zCV9hXYbgDv7TSxpaqaDKjP","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899535,"id":"chatcmpl-a6nStXRv6zCV9hXYbgDv7TSxpaqaDKjP","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":270,"total_tokens":277,"prompt_tokens_details":{"cached_tokens":269}},"timings":{"cache_n":269,"prompt_n":1,"prompt_ms":0.455,"prompt_per_token_ms":0.455,"prompt_per_second":2197.802197802198,"predicted_n":7,"predicted_ms":2.132,"predicted_per_token_ms":0.3045714285714286,"predicted_per_second":3283.3020637898685}}

        data: [DONE]

    chunks: '615@6 278@6 277@6 278@6 770@6 14@6'
    status:
      message: OK
      code: 200
- request:
    method: POST
    uri: http://127.0.0.1:46615/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:46615'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '729'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Look up part L-6 and tell me only the number of units."},{"role":"assistant","content":null,"tool_calls":[{"id":"NpsCLyLfQk9rEmpBFQpiLkHpMV2j0rd0","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"L-6\"}"}}]},{"role":"tool","tool_call_id":"NpsCLyLfQk9rEmpBFQpiLkHpMV2j0rd0","content":"73 units of L-6 are in the Juniper aisle"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    headers:
      Keep-Alive:
      - 'timeout=5, max=100'
      Content-Type:
      - text/event-stream
      Server:
      - llama.cpp
      Access-Control-Allow-Origin:
      - ''
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899535,"id":"chatcmpl-j7SaZNxhkOLAQfTBumSWL0CIPG0RgniK","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"73"}}],"created":1798899535,"id":"chatcmpl-j7SaZNxhkOLAQfTBumSWL0CIPG0RgniK","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798899535,"id":"chatcmpl-j7SaZNxhkOLAQfTBumSWL0CIPG0RgniK","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899535,"id":"chatcmpl-j7SaZNxhkOLAQfTBumSWL0CIPG0RgniK","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":325,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":270}},"timings":{"cache_n":270,"prompt_n":55,"prompt_ms":4.664,"prompt_per_token_ms":0.0848,"prompt_per_second":11792.45283018868,"predicted_n":2,"predicted_ms":0.34,"predicted_per_token_ms":0.17,"predicted_per_second":5882.35294117647}}

        data: [DONE]

    chunks: '489@9 749@9 14@9'
    status:
      message: OK
      code: 200
- request:
    method: POST
    uri: http://127.0.0.1:46615/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:46615'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '847'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Look up part L-6 and tell me only the number of units."},{"role":"assistant","content":null,"tool_calls":[{"id":"NpsCLyLfQk9rEmpBFQpiLkHpMV2j0rd0","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"L-6\"}"}}]},{"role":"tool","tool_call_id":"NpsCLyLfQk9rEmpBFQpiLkHpMV2j0rd0","content":"73 units of L-6 are in the Juniper aisle"},{"role":"assistant","content":"73"},{"role":"user","content":"Without looking it up again, which aisle was that in?"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    headers:
      Keep-Alive:
      - 'timeout=5, max=100'
      Content-Type:
      - text/event-stream
      Server:
      - llama.cpp
      Access-Control-Allow-Origin:
      - ''
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899535,"id":"chatcmpl-naavIEVJFnnn371GCuvhyom8YTdupvlo","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"It"}}],"created":1798899535,"id":"chatcmpl-naavIEVJFnnn371GCuvhyom8YTdupvlo","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" was"}}],"created":1798899535,"id":"chatcmpl-naavIEVJFnnn371GCuvhyom8YTdupvlo","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798899535,"id":"chatcmpl-naavIEVJFnnn371GCuvhyom8YTdupvlo","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798899535,"id":"chatcmpl-naavIEVJFnnn371GCuvhyom8YTdupvlo","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Junipe"}}],"created":1798899535,"id":"chatcmpl-naavIEVJFnnn371GCuvhyom8YTdupvlo","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"r"}}],"created":1798899535,"id":"chatcmpl-naavIEVJFnnn371GCuvhyom8YTdupvlo","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" aisle"}}],"created":1798899535,"id":"chatcmpl-naavIEVJFnnn371GCuvhyom8YTdupvlo","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798899535,"id":"chatcmpl-naavIEVJFnnn371GCuvhyom8YTdupvlo","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798899535,"id":"chatcmpl-naavIEVJFnnn371GCuvhyom8YTdupvlo","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899535,"id":"chatcmpl-naavIEVJFnnn371GCuvhyom8YTdupvlo","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":364,"total_tokens":373,"prompt_tokens_details":{"cached_tokens":326}},"timings":{"cache_n":326,"prompt_n":38,"prompt_ms":3.658,"prompt_per_token_ms":0.09626315789473684,"prompt_per_second":10388.19026790596,"predicted_n":9,"predicted_ms":2.173,"predicted_per_token_ms":0.24144444444444446,"predicted_per_second":4141.739530602853}}

        data: [DONE]

    chunks: '489@10 237@10 236@10 237@10 240@10 234@11 239@11 234@11 779@11 14@11'
    status:
      message: OK
      code: 200
version: 1
