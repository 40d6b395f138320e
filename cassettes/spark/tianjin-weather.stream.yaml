metadata:
  wireproof:
    format: 1
    evidence:
      grade: constructed
      sources:
      - https://github.com/nimiplatform/nimi/blob/38e5e02/runtime/internal/capabilitydriver/spark_text.go
      - https://www.xfyun.cn/doc/spark/X1http.html
      - https://github.com/eosphoros-ai/DB-GPT/blob/651fc13/packages/dbgpt-core/src/dbgpt/model/proxy/llms/spark.py
      - https://github.com/lobehub/lobehub/blob/469da37/packages/model-runtime/src/core/streams/spark.ts
      note: 'Not captured: the words, ids and token counts are made up. Inferred: the envelope and the missing finish reason, from an adapter''s code and captures of /v1. Inferred: calls come whole, in a list with ids, as adapters read them. The id''s form is made up.'
interactions:
- request:
    method: POST
    uri: https://spark-api-open.xf-yun.com/x2/chat/completions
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
      - '416'
    body: '{"thinking":{"type":"disabled"},"model":"spark-x","messages":[{"role":"user","content":"今天天津的天气怎么样？"}],"tools":[{"type":"function","function":{"name":"get_current_weather","description":"查询指定城市今天的天气。","parameters":{"type":"object","properties":{"location":{"type":"string","description":"城市的全称，例如：北京市"}},"required":["location"]}}}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '457'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha000dacb7@dx1a2d3b230001f2cfdf","id":"cha000dacb7@dx1a2d3b230001f2cfdf","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"","tool_calls":[{"index":0,"id":"call_uZdv0CbER0runUDeEMhMcSdn","type":"function","function":{"arguments":"{\"location\":\"天津市\"}","name":"get_current_weather"}}]},"index":0}],"usage":{"prompt_tokens":66,"completion_tokens":14,"total_tokens":80}}

        data: [DONE]

- request:
    method: POST
    uri: https://spark-api-open.xf-yun.com/x2/chat/completions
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
      - '727'
    body: '{"thinking":{"type":"disabled"},"model":"spark-x","messages":[{"role":"user","content":"今天天津的天气怎么样？"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_uZdv0CbER0runUDeEMhMcSdn","type":"function","function":{"name":"get_current_weather","arguments":"{\"location\":\"天津市\"}"}}]},{"role":"tool","tool_call_id":"call_uZdv0CbER0runUDeEMhMcSdn","content":"天津市：晴天，20-28°C，北风2级"}],"tools":[{"type":"function","function":{"name":"get_current_weather","description":"查询指定城市今天的天气。","parameters":{"type":"object","properties":{"location":{"type":"string","description":"城市的全称，例如：北京市"}},"required":["location"]}}}],"stream":true}'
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
        data: {"code":0,"message":"Success","sid":"cha00038f5b@dx1a2d3b2300087f9119","id":"cha00038f5b@dx1a2d3b2300087f9119","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"今天"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00038f5b@dx1a2d3b2300087f9119","id":"cha00038f5b@dx1a2d3b2300087f9119","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"天津"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00038f5b@dx1a2d3b2300087f9119","id":"cha00038f5b@dx1a2d3b2300087f9119","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"是晴"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00038f5b@dx1a2d3b2300087f9119","id":"cha00038f5b@dx1a2d3b2300087f9119","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"天，"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00038f5b@dx1a2d3b2300087f9119","id":"cha00038f5b@dx1a2d3b2300087f9119","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"气温"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00038f5b@dx1a2d3b2300087f9119","id":"cha00038f5b@dx1a2d3b2300087f9119","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"20"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00038f5b@dx1a2d3b2300087f9119","id":"cha00038f5b@dx1a2d3b2300087f9119","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"-2"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00038f5b@dx1a2d3b2300087f9119","id":"cha00038f5b@dx1a2d3b2300087f9119","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"8"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00038f5b@dx1a2d3b2300087f9119","id":"cha00038f5b@dx1a2d3b2300087f9119","created":1798848002,"choices":[{"delta":{"role":"assistant","content":"°C"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00038f5b@dx1a2d3b2300087f9119","id":"cha00038f5b@dx1a2d3b2300087f9119","created":1798848002,"choices":[{"delta":{"role":"assistant","content":"，北"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00038f5b@dx1a2d3b2300087f9119","id":"cha00038f5b@dx1a2d3b2300087f9119","created":1798848002,"choices":[{"delta":{"role":"assistant","content":"风2"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00038f5b@dx1a2d3b2300087f9119","id":"cha00038f5b@dx1a2d3b2300087f9119","created":1798848002,"choices":[{"delta":{"role":"assistant","content":"级。"},"index":0}],"usage":{"prompt_tokens":136,"completion_tokens":12,"total_tokens":148}}

        data: [DONE]

version: 1
