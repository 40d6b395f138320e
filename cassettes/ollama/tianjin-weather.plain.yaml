metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-06'
      host: '127.0.0.1:33173'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:33173/api/chat
    headers:
      Host:
      - '127.0.0.1:33173'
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
      - 'Wed, 06 Jan 2027 06:40:54 GMT'
      Content-Length:
      - '417'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:40:54.806738104Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_asw3nyt2","function":{"index":0,"name":"get_current_weather","arguments":{"location":"天津市"}}}]},"done":true,"done_reason":"stop","total_duration":100667002,"load_duration":8346866,"prompt_eval_count":347,"prompt_eval_duration":2522013,"eval_count":11,"eval_duration":73012364}'
    chunks: '417@123'
- request:
    method: POST
    uri: http://127.0.0.1:33173/api/chat
    headers:
      Host:
      - '127.0.0.1:33173'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '674'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"user","content":"今天天津的天气怎么样？"},{"role":"assistant","content":"","tool_calls":[{"id":"call_asw3nyt2","function":{"name":"get_current_weather","arguments":{"location":"天津市"}}}]},{"role":"tool","content":"天津市：晴天，20-28°C，北风2级","tool_name":"get_current_weather","tool_call_id":"call_asw3nyt2"}],"tools":[{"type":"function","function":{"name":"get_current_weather","description":"查询指定城市今天的天气。","parameters":{"type":"object","properties":{"location":{"type":"string","description":"城市的全称，例如：北京市"}},"required":["location"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Wed, 06 Jan 2027 06:40:54 GMT'
      Content-Length:
      - '346'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:40:54.958246724Z","message":{"role":"assistant","content":"今天天津是晴天，气温20-28°C，北风2级。"},"done":true,"done_reason":"stop","total_duration":108271940,"load_duration":10722020,"prompt_eval_count":490,"prompt_eval_duration":57977268,"eval_count":18,"eval_duration":11258432}'
    chunks: '346@134'
version: 1
