metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:38719'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:38719/api/chat
    headers:
      Host:
      - '127.0.0.1:38719'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '387'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"user","content":"今天天津的天气怎么样？"}],"tools":[{"type":"function","function":{"name":"get_current_weather","description":"查询指定城市今天的天气。","parameters":{"type":"object","properties":{"location":{"type":"string","description":"城市的全称，例如：北京市"}},"required":["location"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Sat, 02 Jan 2027 14:22:35 GMT'
      Content-Length:
      - '415'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:35.041256649Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_qluc4i3y","function":{"index":0,"name":"get_current_weather","arguments":{"location":"天津市"}}}]},"done":true,"done_reason":"stop","total_duration":10561467,"load_duration":1486022,"prompt_eval_count":255,"prompt_eval_duration":3492641,"eval_count":11,"eval_duration":3874444}'
    chunks: '415@13'
- request:
    method: POST
    uri: http://127.0.0.1:38719/api/chat
    headers:
      Host:
      - '127.0.0.1:38719'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '674'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"user","content":"今天天津的天气怎么样？"},{"role":"assistant","content":"","tool_calls":[{"id":"call_qluc4i3y","function":{"name":"get_current_weather","arguments":{"location":"天津市"}}}]},{"role":"tool","content":"天津市：晴天，20-28°C，北风2级","tool_name":"get_current_weather","tool_call_id":"call_qluc4i3y"}],"tools":[{"type":"function","function":{"name":"get_current_weather","description":"查询指定城市今天的天气。","parameters":{"type":"object","properties":{"location":{"type":"string","description":"城市的全称，例如：北京市"}},"required":["location"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Sat, 02 Jan 2027 14:22:35 GMT'
      Content-Length:
      - '341'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:35.049960949Z","message":{"role":"assistant","content":"今天天津是晴天，气温20-28°C，北风2级。"},"done":true,"done_reason":"stop","total_duration":5440328,"load_duration":1360287,"prompt_eval_count":329,"prompt_eval_duration":1617349,"eval_count":10,"eval_duration":1051778}'
    chunks: '341@7'
version: 1
