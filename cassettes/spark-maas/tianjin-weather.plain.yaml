metadata:
  wireproof:
    format: 1
    evidence:
      grade: constructed
      sources:
      - https://github.com/iFLYTEK-OP/websdk-java/blob/15ca7bb/doc/spark/maasapi.md
      note: 'Not captured: the words, ids and token counts are made up. Inferred: calls have OpenAI''s form. The sources show none.'
interactions:
- request:
    method: POST
    uri: https://maas-api.cn-huabei-1.xf-yun.com/v1/chat/completions
    headers:
      Host:
      - maas-api.cn-huabei-1.xf-yun.com
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '390'
    body: '{"model":"xdeepseekr1","messages":[{"role":"user","content":"今天天津的天气怎么样？"}],"tools":[{"type":"function","function":{"name":"get_current_weather","description":"查询指定城市今天的天气。","parameters":{"type":"object","properties":{"location":{"type":"string","description":"城市的全称，例如：北京市"}},"required":["location"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      Content-Length:
      - '481'
    body:
      string: '{"id":"cht000da67b@dx1a2d3b23000464d55f","object":"chat.completion","created":1798848000,"model":"xdeepseekr1","choices":[{"index":0,"message":{"role":"assistant","content":"","reasoning_content":"","plugins_content":null,"tool_calls":[{"id":"call_bcJTCwhTQOTviMzIbfeNrK4b","type":"function","function":{"arguments":"{\"location\":\"天津市\"}","name":"get_current_weather"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":66,"completion_tokens":14,"total_tokens":80}}'
- request:
    method: POST
    uri: https://maas-api.cn-huabei-1.xf-yun.com/v1/chat/completions
    headers:
      Host:
      - maas-api.cn-huabei-1.xf-yun.com
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '701'
    body: '{"model":"xdeepseekr1","messages":[{"role":"user","content":"今天天津的天气怎么样？"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_bcJTCwhTQOTviMzIbfeNrK4b","type":"function","function":{"name":"get_current_weather","arguments":"{\"location\":\"天津市\"}"}}]},{"role":"tool","tool_call_id":"call_bcJTCwhTQOTviMzIbfeNrK4b","content":"天津市：晴天，20-28°C，北风2级"}],"tools":[{"type":"function","function":{"name":"get_current_weather","description":"查询指定城市今天的天气。","parameters":{"type":"object","properties":{"location":{"type":"string","description":"城市的全称，例如：北京市"}},"required":["location"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      Content-Length:
      - '374'
    body:
      string: '{"id":"cht000b3e56@dx1a2d3b230004a9b5b2","object":"chat.completion","created":1798848000,"model":"xdeepseekr1","choices":[{"index":0,"message":{"role":"assistant","content":"今天天津是晴天，气温20-28°C，北风2级。","reasoning_content":"","plugins_content":null},"finish_reason":"stop"}],"usage":{"prompt_tokens":136,"completion_tokens":12,"total_tokens":148}}'
version: 1
