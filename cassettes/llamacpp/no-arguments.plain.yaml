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
      - '318'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"How many tickets are in the support queue right now?"}],"tools":[{"type":"function","function":{"name":"get_queue_length","description":"Count the tickets that are waiting in the support queue.","parameters":{"type":"object","properties":{}}}}],"stream":false}'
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
      - '748'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_queue_length","arguments":"{}"},"id":"4gER4XGVSUkTpOjv0u2m4SUI9fUz6ykM"}]}}],"created":1799217765,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":301,"total_tokens":311,"prompt_tokens_details":{"cached_tokens":87}},"id":"chatcmpl-HZZdnCPJ4xehKklpfjOPBhy23pIoPOsa","timings":{"cache_n":87,"prompt_n":214,"prompt_ms":64.458,"prompt_per_token_ms":0.3012056074766355,"prompt_per_second":3319.9913121722675,"predicted_n":10,"predicted_ms":59.158,"predicted_per_token_ms":5.9158,"predicted_per_second":169.03884512661008}}'
    chunks: '748@204'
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
      - '586'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"How many tickets are in the support queue right now?"},{"role":"assistant","content":null,"tool_calls":[{"id":"4gER4XGVSUkTpOjv0u2m4SUI9fUz6ykM","type":"function","function":{"name":"get_queue_length","arguments":"{}"}}]},{"role":"tool","tool_call_id":"4gER4XGVSUkTpOjv0u2m4SUI9fUz6ykM","content":"17 tickets are waiting"}],"tools":[{"type":"function","function":{"name":"get_queue_length","description":"Count the tickets that are waiting in the support queue.","parameters":{"type":"object","properties":{}}}}],"stream":false}'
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
      - '636'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The queue holds 17 tickets."}}],"created":1799217765,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":389,"total_tokens":399,"prompt_tokens_details":{"cached_tokens":302}},"id":"chatcmpl-QRNiJqyIamNROJ6nGzgRfEQAsnmcKh9N","timings":{"cache_n":302,"prompt_n":87,"prompt_ms":27.845,"prompt_per_token_ms":0.3200574712643678,"prompt_per_second":3124.438857963728,"predicted_n":10,"predicted_ms":52.68,"predicted_per_token_ms":5.268,"predicted_per_second":189.82536066818525}}'
    chunks: '636@171'
version: 1
