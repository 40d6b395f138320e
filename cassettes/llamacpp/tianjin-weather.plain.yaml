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
      - '387'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"今天天津的天气怎么样？"}],"tools":[{"type":"function","function":{"name":"get_current_weather","description":"查询指定城市今天的天气。","parameters":{"type":"object","properties":{"location":{"type":"string","description":"城市的全称，例如：北京市"}},"required":["location"]}}}],"stream":false}'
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
      - '785'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_current_weather","arguments":"{\"location\":\"天津市\"}"},"id":"R1K5tzPvyfHGeEJiI2Js5bkrWvfppUT7"}]}}],"created":1798899766,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":277,"total_tokens":288,"prompt_tokens_details":{"cached_tokens":74}},"id":"chatcmpl-0mkCIXQ8Fd4JUZ7kzG5ZUXLa2G5c06oB","timings":{"cache_n":74,"prompt_n":203,"prompt_ms":2.88,"prompt_per_token_ms":0.0141871921182266,"prompt_per_second":70486.11111111111,"predicted_n":11,"predicted_ms":2.623,"predicted_per_token_ms":0.23845454545454547,"predicted_per_second":4193.671368661837}}'
    chunks: '785@9'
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
      - '704'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"今天天津的天气怎么样？"},{"role":"assistant","content":null,"tool_calls":[{"id":"R1K5tzPvyfHGeEJiI2Js5bkrWvfppUT7","type":"function","function":{"name":"get_current_weather","arguments":"{\"location\":\"天津市\"}"}}]},{"role":"tool","tool_call_id":"R1K5tzPvyfHGeEJiI2Js5bkrWvfppUT7","content":"天津市：晴天，20-28°C，北风2级"}],"tools":[{"type":"function","function":{"name":"get_current_weather","description":"查询指定城市今天的天气。","parameters":{"type":"object","properties":{"location":{"type":"string","description":"城市的全称，例如：北京市"}},"required":["location"]}}}],"stream":false}'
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
      - '655'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"今天天津是晴天，气温20-28°C，北风2级。"}}],"created":1798899766,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":351,"total_tokens":361,"prompt_tokens_details":{"cached_tokens":287}},"id":"chatcmpl-N4YuxfwenwwjDzeEOYQhrfu1LrPiGSSE","timings":{"cache_n":287,"prompt_n":64,"prompt_ms":1.074,"prompt_per_token_ms":0.01678125,"prompt_per_second":59590.316573556796,"predicted_n":10,"predicted_ms":2.427,"predicted_per_token_ms":0.2427,"predicted_per_second":4120.313143798929}}'
    chunks: '655@7'
version: 1
