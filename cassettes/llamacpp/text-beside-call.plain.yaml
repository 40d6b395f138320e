metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:45211'
      model: stand-in
      server: llama.cpp b1-3c585b3
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:45211/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:45211'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '433'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Say \"Let me check\" and, in that same reply, call the tool to count the stock of part E-5."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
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
      - '780'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"Let me check.","tool_calls":[{"type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"E-5\"}"},"id":"zEjPYsxOchtOlHWnuupI3ujYOE5PUVF9"}]}}],"created":1798899766,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":289,"total_tokens":302,"prompt_tokens_details":{"cached_tokens":248}},"id":"chatcmpl-LAekBqWh3auOUbj1RLAzan3AL5RmF2pA","timings":{"cache_n":248,"prompt_n":41,"prompt_ms":3.252,"prompt_per_token_ms":0.07931707317073171,"prompt_per_second":12607.626076260764,"predicted_n":13,"predicted_ms":3.11,"predicted_per_token_ms":0.23923076923076922,"predicted_per_second":4180.064308681673}}'
    chunks: '780@10'
- request:
    method: POST
    uri: http://127.0.0.1:45211/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:45211'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '730'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Say \"Let me check\" and, in that same reply, call the tool to count the stock of part E-5."},{"role":"assistant","content":"Let me check.","tool_calls":[{"id":"zEjPYsxOchtOlHWnuupI3ujYOE5PUVF9","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"E-5\"}"}}]},{"role":"tool","tool_call_id":"zEjPYsxOchtOlHWnuupI3ujYOE5PUVF9","content":"63 units of E-5 are in the annex"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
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
      - '631'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"There are 63 units of E-5."}}],"created":1798899766,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":347,"total_tokens":356,"prompt_tokens_details":{"cached_tokens":292}},"id":"chatcmpl-JAQqy3qAjK67IwYNXhthF5DkrY0pSl8d","timings":{"cache_n":292,"prompt_n":55,"prompt_ms":4.84,"prompt_per_token_ms":0.088,"prompt_per_second":11363.636363636364,"predicted_n":9,"predicted_ms":2.139,"predicted_per_token_ms":0.23766666666666664,"predicted_per_second":4207.57363253857}}'
    chunks: '631@11'
version: 1
