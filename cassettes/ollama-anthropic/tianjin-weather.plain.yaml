metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-06'
      host: '127.0.0.1:40827'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:40827/v1/messages
    headers:
      Host:
      - '127.0.0.1:40827'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      anthropic-version:
      - '2023-06-01'
      Content-Length:
      - '401'
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"今天天津的天气怎么样？"}]}],"tools":[{"name":"get_current_weather","description":"查询指定城市今天的天气。","input_schema":{"type":"object","properties":{"location":{"type":"string","description":"城市的全称，例如：北京市"}},"required":["location"]}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:41:57 GMT'
      Content-Length:
      - '281'
    body:
      string: |+
        {"id":"msg_e7b523bb50ac2ae1427e0c65","type":"message","role":"assistant","model":"stand-in","content":[{"type":"tool_use","id":"call_oxckc53h","name":"get_current_weather","input":{"location":"天津市"}}],"stop_reason":"tool_use","usage":{"input_tokens":347,"output_tokens":11}}
    chunks: '281@59'
- request:
    method: POST
    uri: http://127.0.0.1:40827/v1/messages
    headers:
      Host:
      - '127.0.0.1:40827'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      anthropic-version:
      - '2023-06-01'
      Content-Length:
      - '673'
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"今天天津的天气怎么样？"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call_oxckc53h","name":"get_current_weather","input":{"location":"天津市"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_oxckc53h","content":"天津市：晴天，20-28°C，北风2级"}]}],"tools":[{"name":"get_current_weather","description":"查询指定城市今天的天气。","input_schema":{"type":"object","properties":{"location":{"type":"string","description":"城市的全称，例如：北京市"}},"required":["location"]}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:41:58 GMT'
      Content-Length:
      - '258'
    body:
      string: |+
        {"id":"msg_fe172e06392fe3088e55833c","type":"message","role":"assistant","model":"stand-in","content":[{"type":"text","text":"今天天津是晴天，气温20-28°C，北风2级。"}],"stop_reason":"end_turn","usage":{"input_tokens":490,"output_tokens":18}}
    chunks: '258@83'
version: 1
