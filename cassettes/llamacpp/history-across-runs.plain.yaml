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
      - '396'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Look up part L-6 and tell me only the number of units."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Keep-Alive:
      - 'timeout=5, max=100'
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '770'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"L-6\"}"},"id":"8HTGwiUDsn48CxANHKGmh0OdaqsueAt4"}]}}],"created":1799217782,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":19,"prompt_tokens":384,"total_tokens":403,"prompt_tokens_details":{"cached_tokens":341}},"id":"chatcmpl-WpjR9kiULm5huDELrb6DGyhhtzP1VN53","timings":{"cache_n":341,"prompt_n":43,"prompt_ms":103.672,"prompt_per_token_ms":2.4109767441860463,"prompt_per_second":414.76965815263526,"predicted_n":19,"predicted_ms":106.718,"predicted_per_token_ms":5.616736842105263,"predicted_per_second":178.03931857793438}}'
    chunks: '770@360'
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
      - '690'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Look up part L-6 and tell me only the number of units."},{"role":"assistant","content":null,"tool_calls":[{"id":"8HTGwiUDsn48CxANHKGmh0OdaqsueAt4","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"L-6\"}"}}]},{"role":"tool","tool_call_id":"8HTGwiUDsn48CxANHKGmh0OdaqsueAt4","content":"73 units of L-6 are in the Juniper aisle"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Keep-Alive:
      - 'timeout=5, max=100'
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '623'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"73"}}],"created":1799217783,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":494,"total_tokens":497,"prompt_tokens_details":{"cached_tokens":385}},"id":"chatcmpl-Fwhon72iLdgjja6tDqoeNsFC0j8jJb11","timings":{"cache_n":385,"prompt_n":109,"prompt_ms":3.309,"prompt_per_token_ms":0.030357798165137617,"prompt_per_second":32940.46539740103,"predicted_n":3,"predicted_ms":46.203,"predicted_per_token_ms":15.401000000000002,"predicted_per_second":64.9308486461918}}'
    chunks: '623@221'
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
      - '808'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Look up part L-6 and tell me only the number of units."},{"role":"assistant","content":null,"tool_calls":[{"id":"8HTGwiUDsn48CxANHKGmh0OdaqsueAt4","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"L-6\"}"}}]},{"role":"tool","tool_call_id":"8HTGwiUDsn48CxANHKGmh0OdaqsueAt4","content":"73 units of L-6 are in the Juniper aisle"},{"role":"assistant","content":"73"},{"role":"user","content":"Without looking it up again, which aisle was that in?"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Keep-Alive:
      - 'timeout=5, max=100'
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '651'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"It was in the Juniper aisle."}}],"created":1799217783,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":18,"prompt_tokens":547,"total_tokens":565,"prompt_tokens_details":{"cached_tokens":494}},"id":"chatcmpl-ffDz4rPLHWguCN0lShwvBe0qcovDhHWy","timings":{"cache_n":494,"prompt_n":53,"prompt_ms":180.91,"prompt_per_token_ms":3.4133962264150943,"prompt_per_second":292.96335194295506,"predicted_n":18,"predicted_ms":172.635,"predicted_per_token_ms":9.590833333333332,"predicted_per_second":104.2662264314884}}'
    chunks: '651@555'
version: 1
