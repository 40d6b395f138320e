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
      - '387'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"今天天津的天气怎么样？"}],"tools":[{"type":"function","function":{"name":"get_current_weather","description":"查询指定城市今天的天气。","parameters":{"type":"object","properties":{"location":{"type":"string","description":"城市的全称，例如：北京市"}},"required":["location"]}}}],"stream":false}'
  response:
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
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_current_weather","arguments":"{\"location\":\"天津市\"}"},"id":"6d4cBZk0C2iCssBEITEOtOqDZA6jmJyg"}]}}],"created":1798899535,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":277,"total_tokens":288,"prompt_tokens_details":{"cached_tokens":74}},"id":"chatcmpl-MdObW6dfFmmz6uaZWsIO7P93MbENRogl","timings":{"cache_n":74,"prompt_n":203,"prompt_ms":3.61,"prompt_per_token_ms":0.017783251231527093,"prompt_per_second":56232.686980609426,"predicted_n":11,"predicted_ms":2.813,"predicted_per_token_ms":0.25572727272727275,"predicted_per_second":3910.4159260575893}}'
    chunks: '789@11'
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
      - '704'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"今天天津的天气怎么样？"},{"role":"assistant","content":null,"tool_calls":[{"id":"6d4cBZk0C2iCssBEITEOtOqDZA6jmJyg","type":"function","function":{"name":"get_current_weather","arguments":"{\"location\":\"天津市\"}"}}]},{"role":"tool","tool_call_id":"6d4cBZk0C2iCssBEITEOtOqDZA6jmJyg","content":"天津市：晴天，20-28°C，北风2级"}],"tools":[{"type":"function","function":{"name":"get_current_weather","description":"查询指定城市今天的天气。","parameters":{"type":"object","properties":{"location":{"type":"string","description":"城市的全称，例如：北京市"}},"required":["location"]}}}],"stream":false}'
  response:
    headers:
      Keep-Alive:
      - 'timeout=5, max=100'
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '668'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"今天天津是晴天，气温20-28°C，北风2级。"}}],"created":1798899535,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":351,"total_tokens":361,"prompt_tokens_details":{"cached_tokens":287}},"id":"chatcmpl-ch33MfSx9UNM3a6RiYnaQ59nmZkHdpY1","timings":{"cache_n":287,"prompt_n":64,"prompt_ms":1.241,"prompt_per_token_ms":0.019390625,"prompt_per_second":51571.3134568896,"predicted_n":10,"predicted_ms":4.129,"predicted_per_token_ms":0.41289999999999993,"predicted_per_second":2421.8939210462586}}'
    chunks: '668@12'
    status:
      message: OK
      code: 200
version: 1
