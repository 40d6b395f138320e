metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:36205'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:36205/api/chat
    headers:
      Host:
      - '127.0.0.1:36205'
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
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:47 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:47.020950502Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_9o1o0kv4","function":{"index":0,"name":"get_current_weather","arguments":{"location":"天津市"}}}]},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:47.021025192Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":6473794,"load_duration":1574489,"prompt_eval_count":255,"prompt_eval_duration":208881,"eval_count":11,"eval_duration":3027572}
    chunks: '251@8 287@8'
    status:
      message: OK
      code: 200
- request:
    method: POST
    uri: http://127.0.0.1:36205/api/chat
    headers:
      Host:
      - '127.0.0.1:36205'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '673'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"今天天津的天气怎么样？"},{"role":"assistant","content":"","tool_calls":[{"id":"call_9o1o0kv4","function":{"name":"get_current_weather","arguments":{"location":"天津市"}}}]},{"role":"tool","content":"天津市：晴天，20-28°C，北风2级","tool_name":"get_current_weather","tool_call_id":"call_9o1o0kv4"}],"tools":[{"type":"function","function":{"name":"get_current_weather","description":"查询指定城市今天的天气。","parameters":{"type":"object","properties":{"location":{"type":"string","description":"城市的全称，例如：北京市"}},"required":["location"]}}}]}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:47 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:47.02797131Z","message":{"role":"assistant","content":"今天天津是晴"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:47.028740721Z","message":{"role":"assistant","content":"天"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:47.029914839Z","message":{"role":"assistant","content":"，气温20"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:47.030239087Z","message":{"role":"assistant","content":"-"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:47.030542745Z","message":{"role":"assistant","content":"28"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:47.030848107Z","message":{"role":"assistant","content":"°"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:47.031051568Z","message":{"role":"assistant","content":"C"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:47.031306776Z","message":{"role":"assistant","content":"，北风2级"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:47.031732002Z","message":{"role":"assistant","content":"。"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:47.031919083Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":8079470,"load_duration":1495060,"prompt_eval_count":329,"prompt_eval_duration":1278173,"eval_count":10,"eval_duration":1083440}
    chunks: '141@6 127@7 135@7 125@7 126@8 126@8 125@9 137@9 127@9 288@9'
    status:
      message: OK
      code: 200
version: 1
