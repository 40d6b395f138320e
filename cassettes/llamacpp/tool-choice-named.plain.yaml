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
      - '692'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"How many of part F-2 do we have left?"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}},{"type":"function","function":{"name":"describe_part","description":"Get a part''s entry in the catalogue.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"tool_choice":{"type":"function","function":{"name":"describe_part"}},"stream":false}'
  response:
    headers:
      Keep-Alive:
      - 'timeout=5, max=100'
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '757'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"F-2\"}"},"id":"Cty2iEpTdHHl3aiZ9uXPKAocDs2zWIjw"}]}}],"created":1798899535,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":433,"total_tokens":441,"prompt_tokens_details":{"cached_tokens":212}},"id":"chatcmpl-CjwUdzp1uH6ECxbiE4qV0IhFiBiCkAaP","timings":{"cache_n":212,"prompt_n":221,"prompt_ms":3.468,"prompt_per_token_ms":0.015692307692307693,"prompt_per_second":63725.490196078434,"predicted_n":8,"predicted_ms":2.134,"predicted_per_token_ms":0.26675,"predicted_per_second":3748.8284910965326}}'
    chunks: '757@10'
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
      - '921'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"How many of part F-2 do we have left?"},{"role":"assistant","content":null,"tool_calls":[{"id":"Cty2iEpTdHHl3aiZ9uXPKAocDs2zWIjw","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"F-2\"}"}}]},{"role":"tool","tool_call_id":"Cty2iEpTdHHl3aiZ9uXPKAocDs2zWIjw","content":"Error: nothing was found for these arguments."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}},{"type":"function","function":{"name":"describe_part","description":"Get a part''s entry in the catalogue.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
  response:
    headers:
      Keep-Alive:
      - 'timeout=5, max=100'
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '640'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Sorry, the lookup found nothing."}}],"created":1798899535,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":491,"total_tokens":499,"prompt_tokens_details":{"cached_tokens":433}},"id":"chatcmpl-UVGG2vw09PiNxETnXAsGycnk9iXAYg9K","timings":{"cache_n":433,"prompt_n":58,"prompt_ms":9.059,"prompt_per_token_ms":0.1561896551724138,"prompt_per_second":6402.472679103655,"predicted_n":8,"predicted_ms":2.171,"predicted_per_token_ms":0.271375,"predicted_per_second":3684.937816674344}}'
    chunks: '640@21'
    status:
      message: OK
      code: 200
version: 1
