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
      - '347'
    body: '{"thinking":{"type":"disabled"},"model":"spark-x","messages":[{"role":"user","content":"How many tickets are in the support queue right now?"}],"tools":[{"type":"function","function":{"name":"get_queue_length","description":"Count the tickets that are waiting in the support queue.","parameters":{"type":"object","properties":{}}}}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '427'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha0001e257@dx1a2d3b23000b4cef3d","id":"cha0001e257@dx1a2d3b23000b4cef3d","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"","tool_calls":[{"index":0,"id":"call_2cWt7i2kb5lbznNYKEVOsa7F","type":"function","function":{"arguments":"{}","name":"get_queue_length"}}]},"index":0}],"usage":{"prompt_tokens":66,"completion_tokens":9,"total_tokens":75}}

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
      - '609'
    body: '{"thinking":{"type":"disabled"},"model":"spark-x","messages":[{"role":"user","content":"How many tickets are in the support queue right now?"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_2cWt7i2kb5lbznNYKEVOsa7F","type":"function","function":{"name":"get_queue_length","arguments":"{}"}}]},{"role":"tool","tool_call_id":"call_2cWt7i2kb5lbznNYKEVOsa7F","content":"17 tickets are waiting"}],"tools":[{"type":"function","function":{"name":"get_queue_length","description":"Count the tickets that are waiting in the support queue.","parameters":{"type":"object","properties":{}}}}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '1348'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha00082483@dx1a2d3b230002ec10db","id":"cha00082483@dx1a2d3b230002ec10db","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"The"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00082483@dx1a2d3b230002ec10db","id":"cha00082483@dx1a2d3b230002ec10db","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" queue"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00082483@dx1a2d3b230002ec10db","id":"cha00082483@dx1a2d3b230002ec10db","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" holds"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00082483@dx1a2d3b230002ec10db","id":"cha00082483@dx1a2d3b230002ec10db","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" 17"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00082483@dx1a2d3b230002ec10db","id":"cha00082483@dx1a2d3b230002ec10db","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" tickets"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00082483@dx1a2d3b230002ec10db","id":"cha00082483@dx1a2d3b230002ec10db","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"."},"index":0}],"usage":{"prompt_tokens":131,"completion_tokens":6,"total_tokens":137}}

        data: [DONE]

version: 1
