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
      - '763'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"L-6\"}"},"id":"K39VtrQtodR72bH0pRcgm02uFV5Pber5"}]}}],"created":1798899765,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":270,"total_tokens":277,"prompt_tokens_details":{"cached_tokens":74}},"id":"chatcmpl-ng57cK83napT9NA3s54nPm8qaFk9G2gm","timings":{"cache_n":74,"prompt_n":196,"prompt_ms":3.071,"prompt_per_token_ms":0.015668367346938775,"prompt_per_second":63822.85900358189,"predicted_n":7,"predicted_ms":1.97,"predicted_per_token_ms":0.2814285714285714,"predicted_per_second":3553.299492385787}}'
    chunks: '763@9'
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
      - '690'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Look up part L-6 and tell me only the number of units."},{"role":"assistant","content":null,"tool_calls":[{"id":"K39VtrQtodR72bH0pRcgm02uFV5Pber5","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"L-6\"}"}}]},{"role":"tool","tool_call_id":"K39VtrQtodR72bH0pRcgm02uFV5Pber5","content":"73 units of L-6 are in the Juniper aisle"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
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
      - '607'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"73"}}],"created":1798899765,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":325,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":270}},"id":"chatcmpl-MEyaXKQj4AWibcBhJBA8zjAI34CEyIgA","timings":{"cache_n":270,"prompt_n":55,"prompt_ms":4.98,"prompt_per_token_ms":0.09054545454545455,"prompt_per_second":11044.17670682731,"predicted_n":2,"predicted_ms":0.474,"predicted_per_token_ms":0.237,"predicted_per_second":4219.409282700422}}'
    chunks: '607@11'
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
      - '808'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Look up part L-6 and tell me only the number of units."},{"role":"assistant","content":null,"tool_calls":[{"id":"K39VtrQtodR72bH0pRcgm02uFV5Pber5","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"L-6\"}"}}]},{"role":"tool","tool_call_id":"K39VtrQtodR72bH0pRcgm02uFV5Pber5","content":"73 units of L-6 are in the Juniper aisle"},{"role":"assistant","content":"73"},{"role":"user","content":"Without looking it up again, which aisle was that in?"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"It was in the Juniper aisle."}}],"created":1798899765,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":364,"total_tokens":373,"prompt_tokens_details":{"cached_tokens":326}},"id":"chatcmpl-3aGfwVZuH4UKSKqqfKxxugA398VNMlp8","timings":{"cache_n":326,"prompt_n":38,"prompt_ms":3.953,"prompt_per_token_ms":0.10402631578947368,"prompt_per_second":9612.952188211486,"predicted_n":9,"predicted_ms":2.649,"predicted_per_token_ms":0.29433333333333334,"predicted_per_second":3397.5084937712345}}'
    chunks: '649@12'
version: 1
