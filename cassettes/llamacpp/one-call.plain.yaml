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
      - '382'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"How many units of part B-7 are in stock?"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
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
      - '755'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"B-7\"}"},"id":"3i0iiCPwxMpwLTEZbjrrpgH8sz3ufnxK"}]}}],"created":1798899765,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":259,"total_tokens":269,"prompt_tokens_details":{"cached_tokens":248}},"id":"chatcmpl-8WzwxQa3OROGrty6wlPQsptgYJFHOPX8","timings":{"cache_n":248,"prompt_n":11,"prompt_ms":1.329,"prompt_per_token_ms":0.12081818181818181,"prompt_per_second":8276.899924755455,"predicted_n":10,"predicted_ms":2.541,"predicted_per_token_ms":0.2541,"predicted_per_second":3935.4584809130265}}'
    chunks: '755@10'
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
      - '670'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"How many units of part B-7 are in stock?"},{"role":"assistant","content":null,"tool_calls":[{"id":"3i0iiCPwxMpwLTEZbjrrpgH8sz3ufnxK","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"B-7\"}"}}]},{"role":"tool","tool_call_id":"3i0iiCPwxMpwLTEZbjrrpgH8sz3ufnxK","content":"42 units of B-7 are on shelf three"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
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
      - '655'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"There are 42 units of B-7 in stock."}}],"created":1798899765,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":313,"total_tokens":320,"prompt_tokens_details":{"cached_tokens":259}},"id":"chatcmpl-WpoRCVQvmUTWQ4MChHvfYyYZVqYLzgGS","timings":{"cache_n":259,"prompt_n":54,"prompt_ms":4.42,"prompt_per_token_ms":0.08185185185185186,"prompt_per_second":12217.194570135745,"predicted_n":7,"predicted_ms":1.693,"predicted_per_token_ms":0.24185714285714285,"predicted_per_second":4134.672179562906}}'
    chunks: '655@10'
version: 1
