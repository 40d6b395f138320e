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
      - '783'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"Let me check.","tool_calls":[{"type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"E-5\"}"},"id":"uN3BOpnpJhmXSRYLPznpjWh14mWdEuA1"}]}}],"created":1799217771,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":23,"prompt_tokens":422,"total_tokens":445,"prompt_tokens_details":{"cached_tokens":341}},"id":"chatcmpl-CfI8DnRdexpCfHL6dXtuUsr79niSoCLH","timings":{"cache_n":341,"prompt_n":81,"prompt_ms":38.045,"prompt_per_token_ms":0.46969135802469136,"prompt_per_second":2129.0576948350636,"predicted_n":23,"predicted_ms":128.166,"predicted_per_token_ms":5.5724347826086955,"predicted_per_second":179.4547695956806}}'
    chunks: '783@286'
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
      - '730'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Say \"Let me check\" and, in that same reply, call the tool to count the stock of part E-5."},{"role":"assistant","content":"Let me check.","tool_calls":[{"id":"uN3BOpnpJhmXSRYLPznpjWh14mWdEuA1","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"E-5\"}"}}]},{"role":"tool","tool_call_id":"uN3BOpnpJhmXSRYLPznpjWh14mWdEuA1","content":"63 units of E-5 are in the annex"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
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
      - '649'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"There are 63 units of E-5."}}],"created":1799217771,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":21,"prompt_tokens":541,"total_tokens":562,"prompt_tokens_details":{"cached_tokens":422}},"id":"chatcmpl-eSOxOcHAzXKVE8KCgeI5nxA8zYeiWRED","timings":{"cache_n":422,"prompt_n":119,"prompt_ms":21.5,"prompt_per_token_ms":0.18067226890756302,"prompt_per_second":5534.883720930232,"predicted_n":21,"predicted_ms":200.733,"predicted_per_token_ms":9.558714285714286,"predicted_per_second":104.61658023344442}}'
    chunks: '649@351'
version: 1
