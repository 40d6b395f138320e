metadata:
  wireproof:
    format: 1
    evidence:
      grade: constructed
      sources:
      - https://www.xfyun.cn/doc/spark/X1http.html
      - https://github.com/eosphoros-ai/DB-GPT/blob/651fc13/packages/dbgpt-core/src/dbgpt/model/proxy/llms/spark.py
      - https://github.com/lobehub/lobehub/blob/469da37/packages/model-runtime/src/core/streams/spark.ts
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
      - '434'
    body: '{"thinking":{"type":"disabled"},"keep_alive":true,"model":"spark-x","messages":[{"role":"user","content":"今天天津的天气怎么样？"}],"tools":[{"type":"function","function":{"name":"get_current_weather","description":"查询指定城市今天的天气。","parameters":{"type":"object","properties":{"location":{"type":"string","description":"城市的全称，例如：北京市"}},"required":["location"]}}}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '650'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha0004bda9@dx1a2d3b23000832454c","id":"cha0004bda9@dx1a2d3b23000832454c","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"","tool_calls":[{"index":0,"id":"call_EkimNrtVm2x2nqr6LW7PkiGg","type":"function","function":{"arguments":"{\"location\":\"天津市\"}","name":"get_current_weather"}}]},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0004bda9@dx1a2d3b23000832454c","id":"cha0004bda9@dx1a2d3b23000832454c","created":1798848000,"choices":[{"delta":{"role":"assistant"},"index":0}],"usage":{"prompt_tokens":66,"completion_tokens":14,"total_tokens":80}}

        data: [DONE]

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
      - '745'
    body: '{"thinking":{"type":"disabled"},"keep_alive":true,"model":"spark-x","messages":[{"role":"user","content":"今天天津的天气怎么样？"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_EkimNrtVm2x2nqr6LW7PkiGg","type":"function","function":{"name":"get_current_weather","arguments":"{\"location\":\"天津市\"}"}}]},{"role":"tool","tool_call_id":"call_EkimNrtVm2x2nqr6LW7PkiGg","content":"天津市：晴天，20-28°C，北风2级"}],"tools":[{"type":"function","function":{"name":"get_current_weather","description":"查询指定城市今天的天气。","parameters":{"type":"object","properties":{"location":{"type":"string","description":"城市的全称，例如：北京市"}},"required":["location"]}}}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '2805'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha0006a154@dx1a2d3b230009cd573a","id":"cha0006a154@dx1a2d3b230009cd573a","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"今天"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0006a154@dx1a2d3b230009cd573a","id":"cha0006a154@dx1a2d3b230009cd573a","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"天津"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0006a154@dx1a2d3b230009cd573a","id":"cha0006a154@dx1a2d3b230009cd573a","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"是晴"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0006a154@dx1a2d3b230009cd573a","id":"cha0006a154@dx1a2d3b230009cd573a","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"天，"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0006a154@dx1a2d3b230009cd573a","id":"cha0006a154@dx1a2d3b230009cd573a","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"气温"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0006a154@dx1a2d3b230009cd573a","id":"cha0006a154@dx1a2d3b230009cd573a","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"20"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0006a154@dx1a2d3b230009cd573a","id":"cha0006a154@dx1a2d3b230009cd573a","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"-2"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0006a154@dx1a2d3b230009cd573a","id":"cha0006a154@dx1a2d3b230009cd573a","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"8"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0006a154@dx1a2d3b230009cd573a","id":"cha0006a154@dx1a2d3b230009cd573a","created":1798848002,"choices":[{"delta":{"role":"assistant","content":"°C"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0006a154@dx1a2d3b230009cd573a","id":"cha0006a154@dx1a2d3b230009cd573a","created":1798848002,"choices":[{"delta":{"role":"assistant","content":"，北"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0006a154@dx1a2d3b230009cd573a","id":"cha0006a154@dx1a2d3b230009cd573a","created":1798848002,"choices":[{"delta":{"role":"assistant","content":"风2"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0006a154@dx1a2d3b230009cd573a","id":"cha0006a154@dx1a2d3b230009cd573a","created":1798848002,"choices":[{"delta":{"role":"assistant","content":"级。"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0006a154@dx1a2d3b230009cd573a","id":"cha0006a154@dx1a2d3b230009cd573a","created":1798848003,"choices":[{"delta":{"role":"assistant"},"index":0}],"usage":{"prompt_tokens":136,"completion_tokens":12,"total_tokens":148}}

        data: [DONE]

version: 1
