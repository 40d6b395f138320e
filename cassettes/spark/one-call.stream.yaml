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
      - '411'
    body: '{"thinking":{"type":"disabled"},"model":"spark-x","messages":[{"role":"user","content":"How many units of part B-7 are in stock?"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '436'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha000f9c3c@dx1a2d3b230001a386ae","id":"cha000f9c3c@dx1a2d3b230001a386ae","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"","tool_calls":[{"index":0,"id":"call_UnyHrTcfiwtFXNhMA82WnDw6","type":"function","function":{"arguments":"{\"sku\":\"B-7\"}","name":"get_stock"}}]},"index":0}],"usage":{"prompt_tokens":82,"completion_tokens":12,"total_tokens":94}}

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
      - '693'
    body: '{"thinking":{"type":"disabled"},"model":"spark-x","messages":[{"role":"user","content":"How many units of part B-7 are in stock?"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_UnyHrTcfiwtFXNhMA82WnDw6","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"B-7\"}"}}]},{"role":"tool","tool_call_id":"call_UnyHrTcfiwtFXNhMA82WnDw6","content":"42 units of B-7 are on shelf three"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '2181'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha000e1ec5@dx1a2d3b23000ec03f10","id":"cha000e1ec5@dx1a2d3b23000ec03f10","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"There"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000e1ec5@dx1a2d3b23000ec03f10","id":"cha000e1ec5@dx1a2d3b23000ec03f10","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" are"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000e1ec5@dx1a2d3b23000ec03f10","id":"cha000e1ec5@dx1a2d3b23000ec03f10","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" 42"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000e1ec5@dx1a2d3b23000ec03f10","id":"cha000e1ec5@dx1a2d3b23000ec03f10","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" units"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000e1ec5@dx1a2d3b23000ec03f10","id":"cha000e1ec5@dx1a2d3b23000ec03f10","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" of"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000e1ec5@dx1a2d3b23000ec03f10","id":"cha000e1ec5@dx1a2d3b23000ec03f10","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" B"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000e1ec5@dx1a2d3b23000ec03f10","id":"cha000e1ec5@dx1a2d3b23000ec03f10","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"-7"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000e1ec5@dx1a2d3b23000ec03f10","id":"cha000e1ec5@dx1a2d3b23000ec03f10","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" in"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000e1ec5@dx1a2d3b23000ec03f10","id":"cha000e1ec5@dx1a2d3b23000ec03f10","created":1798848002,"choices":[{"delta":{"role":"assistant","content":" stock"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000e1ec5@dx1a2d3b23000ec03f10","id":"cha000e1ec5@dx1a2d3b23000ec03f10","created":1798848002,"choices":[{"delta":{"role":"assistant","content":"."},"index":0}],"usage":{"prompt_tokens":152,"completion_tokens":10,"total_tokens":162}}

        data: [DONE]

version: 1
