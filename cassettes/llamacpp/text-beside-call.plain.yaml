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
      - '433'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Say \"Let me check\" and, in that same reply, call the tool to count the stock of part E-5."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
  response:
    headers:
      Keep-Alive:
      - 'timeout=5, max=100'
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '781'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"Let me check.","tool_calls":[{"type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"E-5\"}"},"id":"F1g722lDap42Cat4ec0zKoZGEl8eFaxn"}]}}],"created":1798899535,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":289,"total_tokens":302,"prompt_tokens_details":{"cached_tokens":248}},"id":"chatcmpl-rzelutHq56cFKrdauNq8Senn4LH9bJdS","timings":{"cache_n":248,"prompt_n":41,"prompt_ms":3.228,"prompt_per_token_ms":0.07873170731707317,"prompt_per_second":12701.363073110284,"predicted_n":13,"predicted_ms":3.123,"predicted_per_token_ms":0.24023076923076925,"predicted_per_second":4162.664105027217}}'
    chunks: '781@10'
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
      - '730'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Say \"Let me check\" and, in that same reply, call the tool to count the stock of part E-5."},{"role":"assistant","content":"Let me check.","tool_calls":[{"id":"F1g722lDap42Cat4ec0zKoZGEl8eFaxn","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"E-5\"}"}}]},{"role":"tool","tool_call_id":"F1g722lDap42Cat4ec0zKoZGEl8eFaxn","content":"63 units of E-5 are in the annex"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
  response:
    headers:
      Keep-Alive:
      - 'timeout=5, max=100'
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '647'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"There are 63 units of E-5."}}],"created":1798899535,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":347,"total_tokens":356,"prompt_tokens_details":{"cached_tokens":292}},"id":"chatcmpl-Sr14wW2h4Jq4fCQFKboqrnrJIR7wB1Ac","timings":{"cache_n":292,"prompt_n":55,"prompt_ms":4.863,"prompt_per_token_ms":0.08841818181818183,"prompt_per_second":11309.891013777504,"predicted_n":9,"predicted_ms":2.154,"predicted_per_token_ms":0.23933333333333331,"predicted_per_second":4178.272980501393}}'
    chunks: '647@10'
    status:
      message: OK
      code: 200
version: 1
