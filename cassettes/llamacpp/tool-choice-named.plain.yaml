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
      - '692'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"How many of part F-2 do we have left?"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}},{"type":"function","function":{"name":"describe_part","description":"Get a part''s entry in the catalogue.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"tool_choice":{"type":"function","function":{"name":"describe_part"}},"stream":false}'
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
      - '756'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"F-2\"}"},"id":"7vTOXMTDEYKZQS9J7jiK4hfVoX89MpVs"}]}}],"created":1798899766,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":433,"total_tokens":441,"prompt_tokens_details":{"cached_tokens":212}},"id":"chatcmpl-PfwRvhLv5PIlGVxn2LkWX2uHybR01xnw","timings":{"cache_n":212,"prompt_n":221,"prompt_ms":3.413,"prompt_per_token_ms":0.015443438914027148,"prompt_per_second":64752.41722824495,"predicted_n":8,"predicted_ms":2.111,"predicted_per_token_ms":0.263875,"predicted_per_second":3789.673140691615}}'
    chunks: '756@10'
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
      - '921'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"How many of part F-2 do we have left?"},{"role":"assistant","content":null,"tool_calls":[{"id":"7vTOXMTDEYKZQS9J7jiK4hfVoX89MpVs","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"F-2\"}"}}]},{"role":"tool","tool_call_id":"7vTOXMTDEYKZQS9J7jiK4hfVoX89MpVs","content":"Error: nothing was found for these arguments."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}},{"type":"function","function":{"name":"describe_part","description":"Get a part''s entry in the catalogue.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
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
      - '641'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Sorry, the lookup found nothing."}}],"created":1798899766,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":491,"total_tokens":499,"prompt_tokens_details":{"cached_tokens":433}},"id":"chatcmpl-bm1Fb12JnT8Td24AkDF8zwzBCwSbAjZA","timings":{"cache_n":433,"prompt_n":58,"prompt_ms":9.242,"prompt_per_token_ms":0.1593448275862069,"prompt_per_second":6275.697900887253,"predicted_n":8,"predicted_ms":2.157,"predicted_per_token_ms":0.269625,"predicted_per_second":3708.8548910523873}}'
    chunks: '641@16'
version: 1
