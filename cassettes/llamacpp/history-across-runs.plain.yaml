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
      - '396'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Look up part L-6 and tell me only the number of units."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
  response:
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
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"L-6\"}"},"id":"ZH4LjJyDG4W82aYRzV1XyoOzQanKKuT1"}]}}],"created":1798899535,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":270,"total_tokens":277,"prompt_tokens_details":{"cached_tokens":74}},"id":"chatcmpl-39COetKO79ni0BYXEUtdSM3cSDFREgGO","timings":{"cache_n":74,"prompt_n":196,"prompt_ms":3.117,"prompt_per_token_ms":0.015903061224489794,"prompt_per_second":62880.9752967597,"predicted_n":7,"predicted_ms":1.781,"predicted_per_token_ms":0.2544285714285714,"predicted_per_second":3930.376193149916}}'
    chunks: '763@10'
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
      - '690'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Look up part L-6 and tell me only the number of units."},{"role":"assistant","content":null,"tool_calls":[{"id":"ZH4LjJyDG4W82aYRzV1XyoOzQanKKuT1","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"L-6\"}"}}]},{"role":"tool","tool_call_id":"ZH4LjJyDG4W82aYRzV1XyoOzQanKKuT1","content":"73 units of L-6 are in the Juniper aisle"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
  response:
    headers:
      Keep-Alive:
      - 'timeout=5, max=100'
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '609'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"73"}}],"created":1798899535,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":325,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":270}},"id":"chatcmpl-Cpu7EKiiZ3I5n1vzwymqi0I2AAQpmF14","timings":{"cache_n":270,"prompt_n":55,"prompt_ms":4.811,"prompt_per_token_ms":0.08747272727272727,"prompt_per_second":11432.134691332363,"predicted_n":2,"predicted_ms":0.308,"predicted_per_token_ms":0.154,"predicted_per_second":6493.506493506494}}'
    chunks: '609@10'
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
      - '808'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Look up part L-6 and tell me only the number of units."},{"role":"assistant","content":null,"tool_calls":[{"id":"ZH4LjJyDG4W82aYRzV1XyoOzQanKKuT1","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"L-6\"}"}}]},{"role":"tool","tool_call_id":"ZH4LjJyDG4W82aYRzV1XyoOzQanKKuT1","content":"73 units of L-6 are in the Juniper aisle"},{"role":"assistant","content":"73"},{"role":"user","content":"Without looking it up again, which aisle was that in?"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
  response:
    headers:
      Keep-Alive:
      - 'timeout=5, max=100'
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '635'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"It was in the Juniper aisle."}}],"created":1798899535,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":364,"total_tokens":373,"prompt_tokens_details":{"cached_tokens":326}},"id":"chatcmpl-fkYY6p7qGhBw6HaC0MKthzCy8MIl9ZK3","timings":{"cache_n":326,"prompt_n":38,"prompt_ms":3.686,"prompt_per_token_ms":0.097,"prompt_per_second":10309.278350515464,"predicted_n":9,"predicted_ms":2.195,"predicted_per_token_ms":0.24388888888888888,"predicted_per_second":4100.227790432802}}'
    chunks: '635@10'
    status:
      message: OK
      code: 200
version: 1
