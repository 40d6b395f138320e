metadata:
  wireproof:
    format: 1
    evidence:
      grade: constructed
      sources:
      - https://www.xfyun.cn/doc/spark/HTTP调用文档.html
      - https://github.com/eosphoros-ai/DB-GPT/blob/651fc13/packages/dbgpt-core/src/dbgpt/model/proxy/llms/spark.py
      - https://github.com/lobehub/lobehub/blob/469da37/packages/model-runtime/src/core/streams/spark.ts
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
      - '386'
    body: '{"model":"4.0Ultra","messages":[{"role":"user","content":"今天天津的天气怎么样？"}],"tools":[{"type":"function","function":{"name":"get_current_weather","description":"查询指定城市今天的天气。","parameters":{"type":"object","properties":{"location":{"type":"string","description":"城市的全称，例如：北京市"}},"required":["location"]}}}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '408'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha0000f855@dx1a2d3b230006aa27d1","id":"cha0000f855@dx1a2d3b230006aa27d1","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"","tool_calls":{"type":"function","function":{"arguments":"{\"location\":\"天津市\"}","name":"get_current_weather"}}},"index":0}],"usage":{"prompt_tokens":66,"completion_tokens":14,"total_tokens":80}}

        data: [DONE]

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
      - '681'
    body: '{"model":"4.0Ultra","messages":[{"role":"user","content":"今天天津的天气怎么样？"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_2f3576cfe57fbe9e","type":"function","function":{"name":"get_current_weather","arguments":"{\"location\":\"天津市\"}"}}]},{"role":"tool","tool_call_id":"call_2f3576cfe57fbe9e","content":"天津市：晴天，20-28°C，北风2级"}],"tools":[{"type":"function","function":{"name":"get_current_weather","description":"查询指定城市今天的天气。","parameters":{"type":"object","properties":{"location":{"type":"string","description":"城市的全称，例如：北京市"}},"required":["location"]}}}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '2612'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha000ab938@dx1a2d3b23000cdb8b14","id":"cha000ab938@dx1a2d3b23000cdb8b14","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"今天"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000ab938@dx1a2d3b23000cdb8b14","id":"cha000ab938@dx1a2d3b23000cdb8b14","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"天津"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000ab938@dx1a2d3b23000cdb8b14","id":"cha000ab938@dx1a2d3b23000cdb8b14","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"是晴"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000ab938@dx1a2d3b23000cdb8b14","id":"cha000ab938@dx1a2d3b23000cdb8b14","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"天，"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000ab938@dx1a2d3b23000cdb8b14","id":"cha000ab938@dx1a2d3b23000cdb8b14","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"气温"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000ab938@dx1a2d3b23000cdb8b14","id":"cha000ab938@dx1a2d3b23000cdb8b14","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"20"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000ab938@dx1a2d3b23000cdb8b14","id":"cha000ab938@dx1a2d3b23000cdb8b14","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"-2"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000ab938@dx1a2d3b23000cdb8b14","id":"cha000ab938@dx1a2d3b23000cdb8b14","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"8"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000ab938@dx1a2d3b23000cdb8b14","id":"cha000ab938@dx1a2d3b23000cdb8b14","created":1798848002,"choices":[{"delta":{"role":"assistant","content":"°C"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000ab938@dx1a2d3b23000cdb8b14","id":"cha000ab938@dx1a2d3b23000cdb8b14","created":1798848002,"choices":[{"delta":{"role":"assistant","content":"，北"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000ab938@dx1a2d3b23000cdb8b14","id":"cha000ab938@dx1a2d3b23000cdb8b14","created":1798848002,"choices":[{"delta":{"role":"assistant","content":"风2"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000ab938@dx1a2d3b23000cdb8b14","id":"cha000ab938@dx1a2d3b23000cdb8b14","created":1798848002,"choices":[{"delta":{"role":"assistant","content":"级。"},"index":0}],"usage":{"prompt_tokens":132,"completion_tokens":12,"total_tokens":144}}

        data: [DONE]

version: 1
