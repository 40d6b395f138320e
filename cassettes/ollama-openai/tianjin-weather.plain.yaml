metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-06'
      host: '127.0.0.1:44075'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:44075/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:44075'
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
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:41:15 GMT'
      Content-Length:
      - '442'
    body:
      string: |+
        {"id":"chatcmpl-264","object":"chat.completion","created":1799217675,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_wj7qoyhy","index":0,"type":"function","function":{"name":"get_current_weather","arguments":"{\"location\":\"天津市\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":347,"completion_tokens":11,"total_tokens":358}}
    chunks: '442@183'
- request:
    method: POST
    uri: http://127.0.0.1:44075/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:44075'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '666'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"今天天津的天气怎么样？"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_wj7qoyhy","type":"function","function":{"name":"get_current_weather","arguments":"{\"location\":\"天津市\"}"}}]},{"role":"tool","tool_call_id":"call_wj7qoyhy","content":"天津市：晴天，20-28°C，北风2级"}],"tools":[{"type":"function","function":{"name":"get_current_weather","description":"查询指定城市今天的天气。","parameters":{"type":"object","properties":{"location":{"type":"string","description":"城市的全称，例如：北京市"}},"required":["location"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:41:15 GMT'
      Content-Length:
      - '339'
    body:
      string: |+
        {"id":"chatcmpl-185","object":"chat.completion","created":1799217675,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"今天天津是晴天，气温20-28°C，北风2级。"},"finish_reason":"stop"}],"usage":{"prompt_tokens":490,"completion_tokens":18,"total_tokens":508}}
    chunks: '339@164'
version: 1
