metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-06'
      host: '127.0.0.1:46129'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:46129/v1/responses
    headers:
      Host:
      - '127.0.0.1:46129'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '386'
    body: '{"model":"stand-in","input":[{"role":"user","content":"今天天津的天气怎么样？"}],"tools":[{"type":"function","name":"get_current_weather","description":"查询指定城市今天的天气。","parameters":{"type":"object","properties":{"location":{"type":"string","description":"城市的全称，例如：北京市"}},"required":["location"]},"strict":false}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:41:39 GMT'
      Content-Length:
      - '1210'
    body:
      string: |+
        {"id":"resp_338569","object":"response","created_at":1799217699,"completed_at":1799217699,"status":"completed","incomplete_details":null,"model":"stand-in","previous_response_id":null,"instructions":null,"output":[{"id":"fc_resp_338569_0","type":"function_call","status":"completed","call_id":"call_xpvqlni4","name":"get_current_weather","arguments":"{\"location\":\"天津市\"}"}],"error":null,"tools":[{"type":"function","name":"get_current_weather","description":"查询指定城市今天的天气。","strict":false,"parameters":{"properties":{"location":{"description":"城市的全称，例如：北京市","type":"string"}},"required":["location"],"type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":null,"usage":{"input_tokens":347,"output_tokens":11,"total_tokens":358,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":null,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    chunks: '1210@80'
- request:
    method: POST
    uri: http://127.0.0.1:46129/v1/responses
    headers:
      Host:
      - '127.0.0.1:46129'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '645'
    body: '{"model":"stand-in","input":[{"role":"user","content":"今天天津的天气怎么样？"},{"type":"function_call","call_id":"call_xpvqlni4","name":"get_current_weather","id":"fc_resp_338569_0","arguments":"{\"location\":\"天津市\"}"},{"type":"function_call_output","call_id":"call_xpvqlni4","output":"天津市：晴天，20-28°C，北风2级"}],"tools":[{"type":"function","name":"get_current_weather","description":"查询指定城市今天的天气。","parameters":{"type":"object","properties":{"location":{"type":"string","description":"城市的全称，例如：北京市"}},"required":["location"]},"strict":false}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:41:39 GMT'
      Content-Length:
      - '1249'
    body:
      string: |+
        {"id":"resp_152663","object":"response","created_at":1799217699,"completed_at":1799217699,"status":"completed","incomplete_details":null,"model":"stand-in","previous_response_id":null,"instructions":null,"output":[{"id":"msg_303781","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"今天天津是晴天，气温20-28°C，北风2级。","annotations":[],"logprobs":[]}]}],"error":null,"tools":[{"type":"function","name":"get_current_weather","description":"查询指定城市今天的天气。","strict":false,"parameters":{"properties":{"location":{"description":"城市的全称，例如：北京市","type":"string"}},"required":["location"],"type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":null,"usage":{"input_tokens":490,"output_tokens":18,"total_tokens":508,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":null,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    chunks: '1249@115'
version: 1
