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
      - '841'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Three times four is twelve, so the code is J-12.","tool_calls":[{"type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"J-12\"}"},"id":"rhqnAsBmDBt33Eb5nHgCRc8Aj1fGsC4G"}]}}],"created":1799217788,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":43,"prompt_tokens":426,"total_tokens":469,"prompt_tokens_details":{"cached_tokens":341}},"id":"chatcmpl-wkmtBf2xR3KU2bhjxT4ahKPoXW7nef6B","timings":{"cache_n":341,"prompt_n":85,"prompt_ms":3.092,"prompt_per_token_ms":0.036376470588235295,"prompt_per_second":27490.297542043983,"predicted_n":43,"predicted_ms":526.992,"predicted_per_token_ms":12.255627906976743,"predicted_per_second":81.5951665300422}}'
    chunks: '841@651'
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
      - '731'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"A part''s code is \"J-\" followed by three times four. Work out the code, then look up its stock."},{"role":"assistant","content":null,"tool_calls":[{"id":"rhqnAsBmDBt33Eb5nHgCRc8Aj1fGsC4G","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"J-12\"}"}}]},{"role":"tool","tool_call_id":"rhqnAsBmDBt33Eb5nHgCRc8Aj1fGsC4G","content":"86 units of J-12 are in the cold store"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"There are 86 units of J-12.","reasoning_content":"The tool counted 86, so I can answer."}}],"created":1799217788,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":43,"prompt_tokens":534,"total_tokens":577,"prompt_tokens_details":{"cached_tokens":426}},"id":"chatcmpl-LXb6UUPXdJxCArcgUKli2CGaS5qNx80T","timings":{"cache_n":426,"prompt_n":108,"prompt_ms":43.295,"prompt_per_token_ms":0.40087962962962964,"prompt_per_second":2494.514378103707,"predicted_n":43,"predicted_ms":404.733,"predicted_per_token_ms":9.41239534883721,"predicted_per_second":106.2428811092745}}'
    chunks: '710@615'
version: 1
