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
      - '438'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"A part''s code is \"J-\" followed by three times four. Work out the code, then look up its stock."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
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
      - '825'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Three times four is twelve, so the code is J-12.","tool_calls":[{"type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"J-12\"}"},"id":"81VL3b7bgKqhD9kPyFexN4dpCvvJoaYx"}]}}],"created":1798899766,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":293,"total_tokens":308,"prompt_tokens_details":{"cached_tokens":248}},"id":"chatcmpl-ZE7YsWgnQiwZpfk3ulKomjXC4Hm1x7bp","timings":{"cache_n":248,"prompt_n":45,"prompt_ms":4.003,"prompt_per_token_ms":0.08895555555555555,"prompt_per_second":11241.568823382462,"predicted_n":15,"predicted_ms":3.645,"predicted_per_token_ms":0.243,"predicted_per_second":4115.22633744856}}'
    chunks: '825@11'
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
      - '731'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"A part''s code is \"J-\" followed by three times four. Work out the code, then look up its stock."},{"role":"assistant","content":null,"tool_calls":[{"id":"81VL3b7bgKqhD9kPyFexN4dpCvvJoaYx","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"J-12\"}"}}]},{"role":"tool","tool_call_id":"81VL3b7bgKqhD9kPyFexN4dpCvvJoaYx","content":"86 units of J-12 are in the cold store"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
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
      - '710'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"There are 86 units of J-12.","reasoning_content":"The tool counted 86, so I can answer."}}],"created":1798899766,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":345,"total_tokens":358,"prompt_tokens_details":{"cached_tokens":293}},"id":"chatcmpl-uDQDnFfF5j443E2ztnsDEBofJyYem0I3","timings":{"cache_n":293,"prompt_n":52,"prompt_ms":4.794,"prompt_per_token_ms":0.09219230769230768,"prompt_per_second":10846.89194826867,"predicted_n":13,"predicted_ms":3.194,"predicted_per_token_ms":0.24569230769230768,"predicted_per_second":4070.1314965560427}}'
    chunks: '710@12'
version: 1
