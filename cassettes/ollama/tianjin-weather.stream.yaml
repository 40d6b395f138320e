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
      - '386'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"今天天津的天气怎么样？"}],"tools":[{"type":"function","function":{"name":"get_current_weather","description":"查询指定城市今天的天气。","parameters":{"type":"object","properties":{"location":{"type":"string","description":"城市的全称，例如：北京市"}},"required":["location"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Wed, 06 Jan 2027 06:40:55 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:40:55.079836598Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_405pdjdy","function":{"index":0,"name":"get_current_weather","arguments":{"location":"天津市"}}}]},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:55.079899011Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":32146185,"load_duration":8840347,"prompt_eval_count":347,"prompt_eval_duration":326207,"eval_count":11,"eval_duration":18195432}
    chunks: '251@54 289@54'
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
      - '673'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"今天天津的天气怎么样？"},{"role":"assistant","content":"","tool_calls":[{"id":"call_405pdjdy","function":{"name":"get_current_weather","arguments":{"location":"天津市"}}}]},{"role":"tool","content":"天津市：晴天，20-28°C，北风2级","tool_name":"get_current_weather","tool_call_id":"call_405pdjdy"}],"tools":[{"type":"function","function":{"name":"get_current_weather","description":"查询指定城市今天的天气。","parameters":{"type":"object","properties":{"location":{"type":"string","description":"城市的全称，例如：北京市"}},"required":["location"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Wed, 06 Jan 2027 06:40:55 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:40:55.238840038Z","message":{"role":"assistant","content":"今天天津是晴"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:55.238856843Z","message":{"role":"assistant","content":"天，气温"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:55.239010171Z","message":{"role":"assistant","content":"20-2"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:55.239019696Z","message":{"role":"assistant","content":"8°C，"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:55.239044292Z","message":{"role":"assistant","content":"北"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:55.239050592Z","message":{"role":"assistant","content":"风"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:55.239073987Z","message":{"role":"assistant","content":"2"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:55.239077722Z","message":{"role":"assistant","content":"级"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:55.239105323Z","message":{"role":"assistant","content":"。"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:55.239112554Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":127586513,"load_duration":18714042,"prompt_eval_count":490,"prompt_eval_duration":70131735,"eval_count":18,"eval_duration":2264179}
    chunks: '142@159 136@159 128@159 131@159 127@159 127@159 125@159 127@159 127@160 292@160'
version: 1
