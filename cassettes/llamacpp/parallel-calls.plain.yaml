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
      - '410'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"How warm is it in Oslo and in Cairo? Look both up at the same time."}],"tools":[{"type":"function","function":{"name":"get_temperature","description":"Get the current temperature in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The city''s name alone, in English"}},"required":["city"]}}}],"stream":false}'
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
      - '908'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_temperature","arguments":"{\"city\":\"Oslo\"}"},"id":"dhrLe4kMI9mKpxkQZiXKalcdesPsRZEm"},{"type":"function","function":{"name":"get_temperature","arguments":"{\"city\":\"Cairo\"}"},"id":"LiiRjrzVX0ORjr9MRlaHpvAGWNGUYwWW"}]}}],"created":1798899765,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":14,"prompt_tokens":282,"total_tokens":296,"prompt_tokens_details":{"cached_tokens":74}},"id":"chatcmpl-itqEEWpbP6cDP4jW2oCMhSWFlJqEZnet","timings":{"cache_n":74,"prompt_n":208,"prompt_ms":3.208,"prompt_per_token_ms":0.015423076923076925,"prompt_per_second":64837.90523690773,"predicted_n":14,"predicted_ms":3.649,"predicted_per_token_ms":0.2606428571428571,"predicted_per_second":3836.6675801589477}}'
    chunks: '908@10'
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
      - '937'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"How warm is it in Oslo and in Cairo? Look both up at the same time."},{"role":"assistant","content":null,"tool_calls":[{"id":"dhrLe4kMI9mKpxkQZiXKalcdesPsRZEm","type":"function","function":{"name":"get_temperature","arguments":"{\"city\":\"Oslo\"}"}},{"id":"LiiRjrzVX0ORjr9MRlaHpvAGWNGUYwWW","type":"function","function":{"name":"get_temperature","arguments":"{\"city\":\"Cairo\"}"}}]},{"role":"tool","tool_call_id":"dhrLe4kMI9mKpxkQZiXKalcdesPsRZEm","content":"14 degrees Celsius in Oslo"},{"role":"tool","tool_call_id":"LiiRjrzVX0ORjr9MRlaHpvAGWNGUYwWW","content":"31 degrees Celsius in Cairo"}],"tools":[{"type":"function","function":{"name":"get_temperature","description":"Get the current temperature in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The city''s name alone, in English"}},"required":["city"]}}}],"stream":false}'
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
      - '664'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"It is 14 degrees in Oslo and 31 in Cairo."}}],"created":1798899765,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":415,"total_tokens":425,"prompt_tokens_details":{"cached_tokens":283}},"id":"chatcmpl-2AkelVUpUKGW6mJBvzaVgK9wk5mN3gxG","timings":{"cache_n":283,"prompt_n":132,"prompt_ms":3.009,"prompt_per_token_ms":0.022795454545454546,"prompt_per_second":43868.39481555334,"predicted_n":10,"predicted_ms":2.87,"predicted_per_token_ms":0.28700000000000003,"predicted_per_second":3484.320557491289}}'
    chunks: '664@11'
version: 1
