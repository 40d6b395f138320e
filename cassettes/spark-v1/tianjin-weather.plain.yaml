metadata:
  wireproof:
    format: 1
    evidence:
      grade: constructed
      sources:
      - https://www.xfyun.cn/doc/spark/HTTP调用文档.html
      - https://github.com/liuyueyi/spring-ai-demo/blob/2481a67/docs/05.自定义大模型接入.md
      - https://github.com/wwweibu/Lrobot/blob/b88f4d0/storage/record/model.md
      - https://github.com/iFLYTEK-OP/websdk-java-demo/blob/04da7b3/src/main/java/cn/xfyun/demo/spark/SparkChatClientApp.java
      note: 'Not captured: the words, ids and token counts are made up. Inferred: the form of a streamed call and the round after a tool result, both from adapters'' code. Only a plain reply''s call object has been captured.'
interactions:
- request:
    method: POST
    uri: https://spark-api-open.xf-yun.com/v1/chat/completions
    headers:
      Host:
      - spark-api-open.xf-yun.com
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '387'
    body: '{"model":"4.0Ultra","messages":[{"role":"user","content":"今天天津的天气怎么样？"}],"tools":[{"type":"function","function":{"name":"get_current_weather","description":"查询指定城市今天的天气。","parameters":{"type":"object","properties":{"location":{"type":"string","description":"城市的全称，例如：北京市"}},"required":["location"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      Content-Length:
      - '314'
    body:
      string: '{"code":0,"message":"Success","sid":"cha000b710c@dx1a2d3b23000c4c0bf5","choices":[{"message":{"role":"assistant","tool_calls":{"type":"function","function":{"arguments":"{\"location\":\"天津市\"}","name":"get_current_weather"}}},"index":0}],"usage":{"prompt_tokens":66,"completion_tokens":14,"total_tokens":80}}'
- request:
    method: POST
    uri: https://spark-api-open.xf-yun.com/v1/chat/completions
    headers:
      Host:
      - spark-api-open.xf-yun.com
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '682'
    body: '{"model":"4.0Ultra","messages":[{"role":"user","content":"今天天津的天气怎么样？"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_2f3576cfe57fbe9e","type":"function","function":{"name":"get_current_weather","arguments":"{\"location\":\"天津市\"}"}}]},{"role":"tool","tool_call_id":"call_2f3576cfe57fbe9e","content":"天津市：晴天，20-28°C，北风2级"}],"tools":[{"type":"function","function":{"name":"get_current_weather","description":"查询指定城市今天的天气。","parameters":{"type":"object","properties":{"location":{"type":"string","description":"城市的全称，例如：北京市"}},"required":["location"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      Content-Length:
      - '265'
    body:
      string: '{"code":0,"message":"Success","sid":"cha00058daf@dx1a2d3b230009285d19","choices":[{"message":{"role":"assistant","content":"今天天津是晴天，气温20-28°C，北风2级。"},"index":0}],"usage":{"prompt_tokens":132,"completion_tokens":12,"total_tokens":144}}'
version: 1
