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
      - '438'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"A part''s code is \"J-\" followed by three times four. Work out the code, then look up its stock."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
  response:
    headers:
      Keep-Alive:
      - 'timeout=5, max=100'
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '841'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Three times four is twelve, so the code is J-12.","tool_calls":[{"type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"J-12\"}"},"id":"BgpzIdkp5ydNb93vRDVSAZbGH1GPi5jO"}]}}],"created":1798899535,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":293,"total_tokens":308,"prompt_tokens_details":{"cached_tokens":248}},"id":"chatcmpl-wK4bVJJtHXKc8Qm5IOxuxkVp2H761Ugh","timings":{"cache_n":248,"prompt_n":45,"prompt_ms":3.631,"prompt_per_token_ms":0.08068888888888888,"prompt_per_second":12393.280088129994,"predicted_n":15,"predicted_ms":3.685,"predicted_per_token_ms":0.24566666666666667,"predicted_per_second":4070.5563093622795}}'
    chunks: '841@11'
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
      - '731'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"A part''s code is \"J-\" followed by three times four. Work out the code, then look up its stock."},{"role":"assistant","content":null,"tool_calls":[{"id":"BgpzIdkp5ydNb93vRDVSAZbGH1GPi5jO","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"J-12\"}"}}]},{"role":"tool","tool_call_id":"BgpzIdkp5ydNb93vRDVSAZbGH1GPi5jO","content":"86 units of J-12 are in the cold store"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
  response:
    headers:
      Keep-Alive:
      - 'timeout=5, max=100'
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '711'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"There are 86 units of J-12.","reasoning_content":"The tool counted 86, so I can answer."}}],"created":1798899535,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":345,"total_tokens":358,"prompt_tokens_details":{"cached_tokens":293}},"id":"chatcmpl-9FUVtnzb3Cvt2w2e5JC5J9UsvbSK7RQm","timings":{"cache_n":293,"prompt_n":52,"prompt_ms":4.639,"prompt_per_token_ms":0.08921153846153847,"prompt_per_second":11209.312351799957,"predicted_n":13,"predicted_ms":3.227,"predicted_per_token_ms":0.24823076923076923,"predicted_per_second":4028.5094515029436}}'
    chunks: '711@12'
    status:
      message: OK
      code: 200
version: 1
