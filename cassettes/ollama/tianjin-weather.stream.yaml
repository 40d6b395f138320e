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
      - 'Sat, 02 Jan 2027 14:22:35 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.065032323Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_rfdyeqxc","function":{"index":0,"name":"get_current_weather","arguments":{"location":"天津市"}}}]},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.065970429Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":6698504,"load_duration":1810531,"prompt_eval_count":255,"prompt_eval_duration":266840,"eval_count":11,"eval_duration":2816226}
    chunks: '251@8 287@9'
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
      - '673'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"今天天津的天气怎么样？"},{"role":"assistant","content":"","tool_calls":[{"id":"call_rfdyeqxc","function":{"name":"get_current_weather","arguments":{"location":"天津市"}}}]},{"role":"tool","content":"天津市：晴天，20-28°C，北风2级","tool_name":"get_current_weather","tool_call_id":"call_rfdyeqxc"}],"tools":[{"type":"function","function":{"name":"get_current_weather","description":"查询指定城市今天的天气。","parameters":{"type":"object","properties":{"location":{"type":"string","description":"城市的全称，例如：北京市"}},"required":["location"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:22:35 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.073579509Z","message":{"role":"assistant","content":"今天天津是晴"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.074252399Z","message":{"role":"assistant","content":"天"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.074341265Z","message":{"role":"assistant","content":"，气温20"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.074432326Z","message":{"role":"assistant","content":"-"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.074511194Z","message":{"role":"assistant","content":"28"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.074586454Z","message":{"role":"assistant","content":"°"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.074664821Z","message":{"role":"assistant","content":"C"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.075285143Z","message":{"role":"assistant","content":"，北风2级"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.075395379Z","message":{"role":"assistant","content":"。"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.075478635Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":6457283,"load_duration":1265701,"prompt_eval_count":329,"prompt_eval_duration":1289474,"eval_count":10,"eval_duration":774071}
    chunks: '142@6 127@7 135@7 125@7 126@7 126@7 125@7 137@8 127@8 287@8'
version: 1
