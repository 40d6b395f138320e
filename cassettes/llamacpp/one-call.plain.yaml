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
      - '767'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"B-7\"}"},"id":"8taa8vMe9odz1WbCVBQtEFQWv47pj1I9"}]}}],"created":1799217766,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":373,"total_tokens":384,"prompt_tokens_details":{"cached_tokens":91}},"id":"chatcmpl-ckh5x2E5jDeh34Iw9J75BmjjZ4s7YcMx","timings":{"cache_n":91,"prompt_n":282,"prompt_ms":31.595,"prompt_per_token_ms":0.11203900709219858,"prompt_per_second":8925.462889697737,"predicted_n":11,"predicted_ms":81.175,"predicted_per_token_ms":7.379545454545454,"predicted_per_second":135.50970126270403}}'
    chunks: '767@198'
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
      - '670'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"How many units of part B-7 are in stock?"},{"role":"assistant","content":null,"tool_calls":[{"id":"8taa8vMe9odz1WbCVBQtEFQWv47pj1I9","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"B-7\"}"}}]},{"role":"tool","tool_call_id":"8taa8vMe9odz1WbCVBQtEFQWv47pj1I9","content":"42 units of B-7 are on shelf three"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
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
      - '660'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"There are 42 units of B-7 in stock."}}],"created":1799217767,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":479,"total_tokens":491,"prompt_tokens_details":{"cached_tokens":374}},"id":"chatcmpl-AHYxkX7ktEydfkJUFDpXdF51hnKZTZQX","timings":{"cache_n":374,"prompt_n":105,"prompt_ms":25.773,"prompt_per_token_ms":0.24545714285714285,"prompt_per_second":4074.030962635316,"predicted_n":12,"predicted_ms":102.143,"predicted_per_token_ms":8.511916666666666,"predicted_per_second":117.48235317153402}}'
    chunks: '660@290'
version: 1
