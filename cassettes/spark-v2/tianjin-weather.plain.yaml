metadata:
  wireproof:
    format: 1
    evidence:
      grade: constructed
      sources:
      - https://www.xfyun.cn/doc/spark/X1http.html
      - https://github.com/liuyueyi/spring-ai-demo/blob/2481a67/docs/05.自定义大模型接入.md
      - https://github.com/ChatLunaLab/chatluna/blob/640af8f/packages/adapter-spark/src/requester.ts
      - https://github.com/iFLYTEK-OP/websdk-java-demo/blob/04da7b3/src/main/java/cn/xfyun/demo/spark/SparkChatClientApp.java
      note: 'Not captured: the words, ids and token counts are made up. Inferred: the envelope and the missing finish reason, from captures of /v1. Inferred: calls come whole, in a list with ids. One adapter expects that, while the vendor''s demo reads an object.'
interactions:
- request:
    method: POST
    uri: https://spark-api-open.xf-yun.com/v2/chat/completions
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
      - '435'
    body: '{"thinking":{"type":"disabled"},"keep_alive":true,"model":"spark-x","messages":[{"role":"user","content":"今天天津的天气怎么样？"}],"tools":[{"type":"function","function":{"name":"get_current_weather","description":"查询指定城市今天的天气。","parameters":{"type":"object","properties":{"location":{"type":"string","description":"城市的全称，例如：北京市"}},"required":["location"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      Content-Length:
      - '356'
    body:
      string: "\n\
        \n\
        \n\
        {\"code\":0,\"message\":\"Success\",\"sid\":\"cha0000b496@dx1a2d3b2300077bba76\",\"choices\":[{\"message\":{\"role\":\"assistant\",\"tool_calls\":[{\"id\":\"call_BrZFyz9W4gM7oDJ7ZuKRdvUk\",\"type\":\"function\",\"function\":{\"arguments\":\"{\\\"location\\\":\\\"天津市\\\"}\",\"name\":\"get_current_weather\"}}]},\"index\":0}],\"usage\":{\"prompt_tokens\":66,\"completion_tokens\":14,\"total_tokens\":80}}"
- request:
    method: POST
    uri: https://spark-api-open.xf-yun.com/v2/chat/completions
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
      - '746'
    body: '{"thinking":{"type":"disabled"},"keep_alive":true,"model":"spark-x","messages":[{"role":"user","content":"今天天津的天气怎么样？"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_BrZFyz9W4gM7oDJ7ZuKRdvUk","type":"function","function":{"name":"get_current_weather","arguments":"{\"location\":\"天津市\"}"}}]},{"role":"tool","tool_call_id":"call_BrZFyz9W4gM7oDJ7ZuKRdvUk","content":"天津市：晴天，20-28°C，北风2级"}],"tools":[{"type":"function","function":{"name":"get_current_weather","description":"查询指定城市今天的天气。","parameters":{"type":"object","properties":{"location":{"type":"string","description":"城市的全称，例如：北京市"}},"required":["location"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      Content-Length:
      - '268'
    body:
      string: "\n\
        \n\
        \n\
        {\"code\":0,\"message\":\"Success\",\"sid\":\"cha0001222e@dx1a2d3b230009a71f56\",\"choices\":[{\"message\":{\"role\":\"assistant\",\"content\":\"今天天津是晴天，气温20-28°C，北风2级。\"},\"index\":0}],\"usage\":{\"prompt_tokens\":136,\"completion_tokens\":12,\"total_tokens\":148}}"
version: 1
