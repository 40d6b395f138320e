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
      - '708'
    body: '{"thinking":{"type":"disabled"},"model":"spark-x","messages":[{"role":"user","content":"How many of part F-2 do we have left?"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}},{"type":"function","function":{"name":"describe_part","description":"Get a part''s entry in the catalogue.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"tool_choice":{"type":"function","name":"describe_part"},"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '442'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha000f637e@dx1a2d3b230001c5b486","id":"cha000f637e@dx1a2d3b230001c5b486","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"","tool_calls":[{"index":0,"id":"call_sUh6VNR7bnlzL1uoMg4uYcsh","type":"function","function":{"arguments":"{\"sku\":\"F-2\"}","name":"describe_part"}}]},"index":0}],"usage":{"prompt_tokens":142,"completion_tokens":12,"total_tokens":154}}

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
      - '973'
    body: '{"thinking":{"type":"disabled"},"model":"spark-x","messages":[{"role":"user","content":"How many of part F-2 do we have left?"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_sUh6VNR7bnlzL1uoMg4uYcsh","type":"function","function":{"name":"describe_part","arguments":"{\"sku\":\"F-2\"}"}}]},{"role":"tool","tool_call_id":"call_sUh6VNR7bnlzL1uoMg4uYcsh","content":"F-2 is a brass hinge and 28 are in stock, so no other lookup is needed"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}},{"type":"function","function":{"name":"describe_part","description":"Get a part''s entry in the catalogue.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true}'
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
        data: {"code":0,"message":"Success","sid":"cha00036c28@dx1a2d3b23000650a29a","id":"cha00036c28@dx1a2d3b23000650a29a","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"There"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00036c28@dx1a2d3b23000650a29a","id":"cha00036c28@dx1a2d3b23000650a29a","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" are"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00036c28@dx1a2d3b23000650a29a","id":"cha00036c28@dx1a2d3b23000650a29a","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" 28"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00036c28@dx1a2d3b23000650a29a","id":"cha00036c28@dx1a2d3b23000650a29a","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" of"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00036c28@dx1a2d3b23000650a29a","id":"cha00036c28@dx1a2d3b23000650a29a","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" the"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00036c28@dx1a2d3b23000650a29a","id":"cha00036c28@dx1a2d3b23000650a29a","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" F"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00036c28@dx1a2d3b23000650a29a","id":"cha00036c28@dx1a2d3b23000650a29a","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"-2"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00036c28@dx1a2d3b23000650a29a","id":"cha00036c28@dx1a2d3b23000650a29a","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" hinge"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00036c28@dx1a2d3b23000650a29a","id":"cha00036c28@dx1a2d3b23000650a29a","created":1798848002,"choices":[{"delta":{"role":"assistant","content":" left"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00036c28@dx1a2d3b23000650a29a","id":"cha00036c28@dx1a2d3b23000650a29a","created":1798848002,"choices":[{"delta":{"role":"assistant","content":"."},"index":0}],"usage":{"prompt_tokens":222,"completion_tokens":10,"total_tokens":232}}

        data: [DONE]

version: 1
