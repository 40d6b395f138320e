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
      - '382'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"How many units of part B-7 are in stock?"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
  response:
    headers:
      Keep-Alive:
      - 'timeout=5, max=100'
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '766'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"B-7\"}"},"id":"7rlmj8gQtbnTKhYv3vqqq4aAGUXmcujz"}]}}],"created":1798899535,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":259,"total_tokens":269,"prompt_tokens_details":{"cached_tokens":248}},"id":"chatcmpl-1Np2lxhpnoPOibJBy0VIm54W8dE9J6Sr","timings":{"cache_n":248,"prompt_n":11,"prompt_ms":1.277,"prompt_per_token_ms":0.11609090909090908,"prompt_per_second":8613.93891934221,"predicted_n":10,"predicted_ms":2.252,"predicted_per_token_ms":0.22519999999999998,"predicted_per_second":4440.497335701599}}'
    chunks: '766@7'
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
      - '670'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"How many units of part B-7 are in stock?"},{"role":"assistant","content":null,"tool_calls":[{"id":"7rlmj8gQtbnTKhYv3vqqq4aAGUXmcujz","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"B-7\"}"}}]},{"role":"tool","tool_call_id":"7rlmj8gQtbnTKhYv3vqqq4aAGUXmcujz","content":"42 units of B-7 are on shelf three"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
  response:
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"There are 42 units of B-7 in stock."}}],"created":1798899535,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":313,"total_tokens":320,"prompt_tokens_details":{"cached_tokens":259}},"id":"chatcmpl-h0m1MyYnMag4ET2kUSTmLsGJJgiMyxJQ","timings":{"cache_n":259,"prompt_n":54,"prompt_ms":4.405,"prompt_per_token_ms":0.08157407407407408,"prompt_per_second":12258.796821793416,"predicted_n":7,"predicted_ms":1.559,"predicted_per_token_ms":0.2227142857142857,"predicted_per_second":4490.057729313663}}'
    chunks: '655@10'
    status:
      message: OK
      code: 200
version: 1
