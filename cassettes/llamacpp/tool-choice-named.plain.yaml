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
      - '770'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"F-2\"}"},"id":"B3nxBQNUu1Fug18aIXmusHnWwNrc5hjw"}]}}],"created":1799217794,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":19,"prompt_tokens":633,"total_tokens":652,"prompt_tokens_details":{"cached_tokens":315}},"id":"chatcmpl-6NUV6sknwcT77FsVbM6i6VHqDKJCO59L","timings":{"cache_n":315,"prompt_n":318,"prompt_ms":80.236,"prompt_per_token_ms":0.25231446540880503,"prompt_per_second":3963.3082406899644,"predicted_n":19,"predicted_ms":86.554,"predicted_per_token_ms":4.555473684210527,"predicted_per_second":219.51614021304619}}'
    chunks: '770@339'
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
      - '921'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"How many of part F-2 do we have left?"},{"role":"assistant","content":null,"tool_calls":[{"id":"B3nxBQNUu1Fug18aIXmusHnWwNrc5hjw","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"F-2\"}"}}]},{"role":"tool","tool_call_id":"B3nxBQNUu1Fug18aIXmusHnWwNrc5hjw","content":"Error: nothing was found for these arguments."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}},{"type":"function","function":{"name":"describe_part","description":"Get a part''s entry in the catalogue.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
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
      - '654'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Sorry, the lookup found nothing."}}],"created":1799217794,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":742,"total_tokens":754,"prompt_tokens_details":{"cached_tokens":634}},"id":"chatcmpl-AAnCPMUTgG2KGpdM8uCx2czcXRckPBUc","timings":{"cache_n":634,"prompt_n":108,"prompt_ms":3.235,"prompt_per_token_ms":0.0299537037037037,"prompt_per_second":33384.85316846986,"predicted_n":12,"predicted_ms":88.708,"predicted_per_token_ms":7.392333333333333,"predicted_per_second":135.27528520539298}}'
    chunks: '654@198'
version: 1
