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
      - '425'
    body: '{"thinking":{"type":"disabled"},"model":"spark-x","messages":[{"role":"user","content":"Look up part L-6 and tell me only the number of units."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true}'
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
        data: {"code":0,"message":"Success","sid":"cha00010b80@dx1a2d3b230003499d51","id":"cha00010b80@dx1a2d3b230003499d51","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"","tool_calls":[{"index":0,"id":"call_BMwSLIwQTIJb4ybnSM4GvPHo","type":"function","function":{"arguments":"{\"sku\":\"L-6\"}","name":"get_stock"}}]},"index":0}],"usage":{"prompt_tokens":85,"completion_tokens":12,"total_tokens":97}}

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
      - '713'
    body: '{"thinking":{"type":"disabled"},"model":"spark-x","messages":[{"role":"user","content":"Look up part L-6 and tell me only the number of units."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_BMwSLIwQTIJb4ybnSM4GvPHo","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"L-6\"}"}}]},{"role":"tool","tool_call_id":"call_BMwSLIwQTIJb4ybnSM4GvPHo","content":"73 units of L-6 are in the Juniper aisle"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '293'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha0007d162@dx1a2d3b23000be5f7cf","id":"cha0007d162@dx1a2d3b23000be5f7cf","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"73"},"index":0}],"usage":{"prompt_tokens":157,"completion_tokens":1,"total_tokens":158}}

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
      - '831'
    body: '{"thinking":{"type":"disabled"},"model":"spark-x","messages":[{"role":"user","content":"Look up part L-6 and tell me only the number of units."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_BMwSLIwQTIJb4ybnSM4GvPHo","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"L-6\"}"}}]},{"role":"tool","tool_call_id":"call_BMwSLIwQTIJb4ybnSM4GvPHo","content":"73 units of L-6 are in the Juniper aisle"},{"role":"assistant","content":"73"},{"role":"user","content":"Without looking it up again, which aisle was that in?"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '1555'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha000fc51a@dx1a2d3b23000d2173a8","id":"cha000fc51a@dx1a2d3b23000d2173a8","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"It"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000fc51a@dx1a2d3b23000d2173a8","id":"cha000fc51a@dx1a2d3b23000d2173a8","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" was"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000fc51a@dx1a2d3b23000d2173a8","id":"cha000fc51a@dx1a2d3b23000d2173a8","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" in"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000fc51a@dx1a2d3b23000d2173a8","id":"cha000fc51a@dx1a2d3b23000d2173a8","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" the"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000fc51a@dx1a2d3b23000d2173a8","id":"cha000fc51a@dx1a2d3b23000d2173a8","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" Juniper"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000fc51a@dx1a2d3b23000d2173a8","id":"cha000fc51a@dx1a2d3b23000d2173a8","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" aisle"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000fc51a@dx1a2d3b23000d2173a8","id":"cha000fc51a@dx1a2d3b23000d2173a8","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"."},"index":0}],"usage":{"prompt_tokens":187,"completion_tokens":7,"total_tokens":194}}

        data: [DONE]

version: 1
