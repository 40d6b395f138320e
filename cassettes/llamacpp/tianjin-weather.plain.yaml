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
      - '789'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_current_weather","arguments":"{\"location\":\"天津市\"}"},"id":"YC1mmmisvJiB5ykzURcJWWce5Cncl1ol"}]}}],"created":1799217775,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":367,"total_tokens":378,"prompt_tokens_details":{"cached_tokens":87}},"id":"chatcmpl-UfgzpnjI1eE1PB4QinZhmBTFbyum2dSF","timings":{"cache_n":87,"prompt_n":280,"prompt_ms":45.777,"prompt_per_token_ms":0.16348928571428573,"prompt_per_second":6116.608777333595,"predicted_n":11,"predicted_ms":101.967,"predicted_per_token_ms":9.269727272727273,"predicted_per_second":107.87803897339334}}'
    chunks: '789@228'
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
      - '704'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"今天天津的天气怎么样？"},{"role":"assistant","content":null,"tool_calls":[{"id":"YC1mmmisvJiB5ykzURcJWWce5Cncl1ol","type":"function","function":{"name":"get_current_weather","arguments":"{\"location\":\"天津市\"}"}}]},{"role":"tool","tool_call_id":"YC1mmmisvJiB5ykzURcJWWce5Cncl1ol","content":"天津市：晴天，20-28°C，北风2级"}],"tools":[{"type":"function","function":{"name":"get_current_weather","description":"查询指定城市今天的天气。","parameters":{"type":"object","properties":{"location":{"type":"string","description":"城市的全称，例如：北京市"}},"required":["location"]}}}],"stream":false}'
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
      - '679'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"今天天津是晴天，气温20-28°C，北风2级。"}}],"created":1799217776,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":18,"prompt_tokens":510,"total_tokens":528,"prompt_tokens_details":{"cached_tokens":368}},"id":"chatcmpl-pNel1YEk0KSLkTkjI1mWqSD3g5hBkYUg","timings":{"cache_n":368,"prompt_n":142,"prompt_ms":47.066,"prompt_per_token_ms":0.3314507042253521,"prompt_per_second":3017.0399014150344,"predicted_n":18,"predicted_ms":111.491,"predicted_per_token_ms":6.193944444444444,"predicted_per_second":161.44800925635255}}'
    chunks: '679@322'
version: 1
