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
      - '462'
    body: '{"thinking":{"type":"disabled"},"model":"spark-x","messages":[{"role":"user","content":"Say \"Let me check\" and, in that same reply, call the tool to count the stock of part E-5."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '1274'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha0009404c@dx1a2d3b23000c06e544","id":"cha0009404c@dx1a2d3b23000c06e544","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"Let"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0009404c@dx1a2d3b23000c06e544","id":"cha0009404c@dx1a2d3b23000c06e544","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" me"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0009404c@dx1a2d3b23000c06e544","id":"cha0009404c@dx1a2d3b23000c06e544","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" check"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0009404c@dx1a2d3b23000c06e544","id":"cha0009404c@dx1a2d3b23000c06e544","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"."},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0009404c@dx1a2d3b23000c06e544","id":"cha0009404c@dx1a2d3b23000c06e544","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"","tool_calls":[{"index":0,"id":"call_zlfyrDPXGibwUEJLPfC46edS","type":"function","function":{"arguments":"{\"sku\":\"E-5\"}","name":"get_stock"}}]},"index":0}],"usage":{"prompt_tokens":95,"completion_tokens":16,"total_tokens":111}}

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
      - '753'
    body: '{"thinking":{"type":"disabled"},"model":"spark-x","messages":[{"role":"user","content":"Say \"Let me check\" and, in that same reply, call the tool to count the stock of part E-5."},{"role":"assistant","content":"Let me check.","tool_calls":[{"id":"call_zlfyrDPXGibwUEJLPfC46edS","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"E-5\"}"}}]},{"role":"tool","tool_call_id":"call_zlfyrDPXGibwUEJLPfC46edS","content":"63 units of E-5 are in the annex"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '1759'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha000f2029@dx1a2d3b2300058e0a89","id":"cha000f2029@dx1a2d3b2300058e0a89","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"There"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000f2029@dx1a2d3b2300058e0a89","id":"cha000f2029@dx1a2d3b2300058e0a89","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" are"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000f2029@dx1a2d3b2300058e0a89","id":"cha000f2029@dx1a2d3b2300058e0a89","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" 63"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000f2029@dx1a2d3b2300058e0a89","id":"cha000f2029@dx1a2d3b2300058e0a89","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" units"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000f2029@dx1a2d3b2300058e0a89","id":"cha000f2029@dx1a2d3b2300058e0a89","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" of"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000f2029@dx1a2d3b2300058e0a89","id":"cha000f2029@dx1a2d3b2300058e0a89","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" E"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000f2029@dx1a2d3b2300058e0a89","id":"cha000f2029@dx1a2d3b2300058e0a89","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"-5"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000f2029@dx1a2d3b2300058e0a89","id":"cha000f2029@dx1a2d3b2300058e0a89","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"."},"index":0}],"usage":{"prompt_tokens":167,"completion_tokens":8,"total_tokens":175}}

        data: [DONE]

version: 1
