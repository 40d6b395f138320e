metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-06'
      host: '127.0.0.1:45687'
      model: stand-in
      server: llama.cpp b1-3c585b3
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:45687/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:45687'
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
    status:
      code: 200
      message: OK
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1799217784,"id":"chatcmpl-FJsDKJ7etmo4GypZUuJKifYwqWISza1A","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"QBmDJx6dxflIT0PxUDfJZscfhNHUbneo","type":"function","function":{"name":"get_stock","arguments":"{"}}]}}],"created":1799217784,"id":"chatcmpl-FJsDKJ7etmo4GypZUuJKifYwqWISza1A","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"sku\":"}}]}}],"created":1799217784,"id":"chatcmpl-FJsDKJ7etmo4GypZUuJKifYwqWISza1A","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"L-"}}]}}],"created":1799217784,"id":"chatcmpl-FJsDKJ7etmo4GypZUuJKifYwqWISza1A","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"6\"}"}}]}}],"created":1799217784,"id":"chatcmpl-FJsDKJ7etmo4GypZUuJKifYwqWISza1A","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1799217784,"id":"chatcmpl-FJsDKJ7etmo4GypZUuJKifYwqWISza1A","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1799217784,"id":"chatcmpl-FJsDKJ7etmo4GypZUuJKifYwqWISza1A","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":19,"prompt_tokens":384,"total_tokens":403,"prompt_tokens_details":{"cached_tokens":383}},"timings":{"cache_n":383,"prompt_n":1,"prompt_ms":22.12,"prompt_per_token_ms":22.12,"prompt_per_second":45.20795660036166,"predicted_n":19,"predicted_ms":166.604,"predicted_per_token_ms":8.76863157894737,"predicted_per_second":114.0428801229262}}

        data: [DONE]

    chunks: '254@180 353@315 283@316 279@316 279@316 771@383 14@383'
- request:
    method: POST
    uri: http://127.0.0.1:45687/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:45687'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '729'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Look up part L-6 and tell me only the number of units."},{"role":"assistant","content":null,"tool_calls":[{"id":"QBmDJx6dxflIT0PxUDfJZscfhNHUbneo","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"L-6\"}"}}]},{"role":"tool","tool_call_id":"QBmDJx6dxflIT0PxUDfJZscfhNHUbneo","content":"73 units of L-6 are in the Juniper aisle"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1799217784,"id":"chatcmpl-oxBxzGbUlP1S0Ig9zXBrT7FoYFGzyNo9","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"7"}}],"created":1799217784,"id":"chatcmpl-oxBxzGbUlP1S0Ig9zXBrT7FoYFGzyNo9","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"3"}}],"created":1799217784,"id":"chatcmpl-oxBxzGbUlP1S0Ig9zXBrT7FoYFGzyNo9","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1799217784,"id":"chatcmpl-oxBxzGbUlP1S0Ig9zXBrT7FoYFGzyNo9","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1799217784,"id":"chatcmpl-oxBxzGbUlP1S0Ig9zXBrT7FoYFGzyNo9","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":494,"total_tokens":497,"prompt_tokens_details":{"cached_tokens":385}},"timings":{"cache_n":385,"prompt_n":109,"prompt_ms":19.722,"prompt_per_token_ms":0.18093577981651376,"prompt_per_second":5526.822837440422,"predicted_n":3,"predicted_ms":54.217,"predicted_per_token_ms":18.072333333333333,"predicted_per_second":55.333198074404706}}

        data: [DONE]

    chunks: '488@138 234@138 782@193 14@193'
- request:
    method: POST
    uri: http://127.0.0.1:45687/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:45687'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '847'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Look up part L-6 and tell me only the number of units."},{"role":"assistant","content":null,"tool_calls":[{"id":"QBmDJx6dxflIT0PxUDfJZscfhNHUbneo","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"L-6\"}"}}]},{"role":"tool","tool_call_id":"QBmDJx6dxflIT0PxUDfJZscfhNHUbneo","content":"73 units of L-6 are in the Juniper aisle"},{"role":"assistant","content":"73"},{"role":"user","content":"Without looking it up again, which aisle was that in?"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1799217784,"id":"chatcmpl-8B7mSKlGDSsoox1kSWc7AU3AZBrpGfbA","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"I"}}],"created":1799217784,"id":"chatcmpl-8B7mSKlGDSsoox1kSWc7AU3AZBrpGfbA","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"t"}}],"created":1799217784,"id":"chatcmpl-8B7mSKlGDSsoox1kSWc7AU3AZBrpGfbA","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1799217784,"id":"chatcmpl-8B7mSKlGDSsoox1kSWc7AU3AZBrpGfbA","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"w"}}],"created":1799217784,"id":"chatcmpl-8B7mSKlGDSsoox1kSWc7AU3AZBrpGfbA","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1799217784,"id":"chatcmpl-8B7mSKlGDSsoox1kSWc7AU3AZBrpGfbA","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"s"}}],"created":1799217784,"id":"chatcmpl-8B7mSKlGDSsoox1kSWc7AU3AZBrpGfbA","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1799217784,"id":"chatcmpl-8B7mSKlGDSsoox1kSWc7AU3AZBrpGfbA","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"i"}}],"created":1799217784,"id":"chatcmpl-8B7mSKlGDSsoox1kSWc7AU3AZBrpGfbA","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1799217784,"id":"chatcmpl-8B7mSKlGDSsoox1kSWc7AU3AZBrpGfbA","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1799217784,"id":"chatcmpl-8B7mSKlGDSsoox1kSWc7AU3AZBrpGfbA","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"t"}}],"created":1799217784,"id":"chatcmpl-8B7mSKlGDSsoox1kSWc7AU3AZBrpGfbA","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"h"}}],"created":1799217784,"id":"chatcmpl-8B7mSKlGDSsoox1kSWc7AU3AZBrpGfbA","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"e"}}],"created":1799217784,"id":"chatcmpl-8B7mSKlGDSsoox1kSWc7AU3AZBrpGfbA","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Junipe"}}],"created":1799217785,"id":"chatcmpl-8B7mSKlGDSsoox1kSWc7AU3AZBrpGfbA","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"r"}}],"created":1799217785,"id":"chatcmpl-8B7mSKlGDSsoox1kSWc7AU3AZBrpGfbA","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" aisle"}}],"created":1799217785,"id":"chatcmpl-8B7mSKlGDSsoox1kSWc7AU3AZBrpGfbA","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1799217785,"id":"chatcmpl-8B7mSKlGDSsoox1kSWc7AU3AZBrpGfbA","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1799217785,"id":"chatcmpl-8B7mSKlGDSsoox1kSWc7AU3AZBrpGfbA","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1799217785,"id":"chatcmpl-8B7mSKlGDSsoox1kSWc7AU3AZBrpGfbA","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":18,"prompt_tokens":547,"total_tokens":565,"prompt_tokens_details":{"cached_tokens":494}},"timings":{"cache_n":494,"prompt_n":53,"prompt_ms":166.844,"prompt_per_token_ms":3.1479999999999997,"prompt_per_second":317.6620076238882,"predicted_n":18,"predicted_ms":168.308,"predicted_per_token_ms":9.350444444444443,"predicted_per_second":106.94678803146613}}

        data: [DONE]

    chunks: '488@307 234@307 234@307 234@308 234@308 234@308 234@349 234@349 234@349 234@349 234@350 234@350 234@350 240@424 234@425 239@425 234@425 783@425 14@425'
version: 1
