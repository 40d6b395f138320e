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
      - '407'
    body: '{"thinking":{"type":"disabled"},"model":"spark-x","messages":[{"role":"user","content":"Good morning, I hope you are well."}],"tools":[{"type":"function","function":{"name":"log_message","description":"Write the user''s message to the log.","parameters":{"type":"object","properties":{"message":{"type":"string","description":"The message"}},"required":["message"]}}}],"tool_choice":"required","stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '451'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha00011168@dx1a2d3b23000b99a867","id":"cha00011168@dx1a2d3b23000b99a867","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"","tool_calls":[{"index":0,"id":"call_Jsf3zRftwofNZ9uP01xM26cp","type":"function","function":{"arguments":"{\"message\":\"Good morning\"}","name":"log_message"}}]},"index":0}],"usage":{"prompt_tokens":75,"completion_tokens":13,"total_tokens":88}}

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
      - '674'
    body: '{"thinking":{"type":"disabled"},"model":"spark-x","messages":[{"role":"user","content":"Good morning, I hope you are well."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_Jsf3zRftwofNZ9uP01xM26cp","type":"function","function":{"name":"log_message","arguments":"{\"message\":\"Good morning\"}"}}]},{"role":"tool","tool_call_id":"call_Jsf3zRftwofNZ9uP01xM26cp","content":"the message is now in the log"}],"tools":[{"type":"function","function":{"name":"log_message","description":"Write the user''s message to the log.","parameters":{"type":"object","properties":{"message":{"type":"string","description":"The message"}},"required":["message"]}}}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '1980'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha00075b2d@dx1a2d3b23000c19d427","id":"cha00075b2d@dx1a2d3b23000c19d427","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"Good"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00075b2d@dx1a2d3b23000c19d427","id":"cha00075b2d@dx1a2d3b23000c19d427","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" morning"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00075b2d@dx1a2d3b23000c19d427","id":"cha00075b2d@dx1a2d3b23000c19d427","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"! "},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00075b2d@dx1a2d3b23000c19d427","id":"cha00075b2d@dx1a2d3b23000c19d427","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"I"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00075b2d@dx1a2d3b23000c19d427","id":"cha00075b2d@dx1a2d3b23000c19d427","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" have"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00075b2d@dx1a2d3b23000c19d427","id":"cha00075b2d@dx1a2d3b23000c19d427","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" logged"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00075b2d@dx1a2d3b23000c19d427","id":"cha00075b2d@dx1a2d3b23000c19d427","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" your"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00075b2d@dx1a2d3b23000c19d427","id":"cha00075b2d@dx1a2d3b23000c19d427","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" message"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00075b2d@dx1a2d3b23000c19d427","id":"cha00075b2d@dx1a2d3b23000c19d427","created":1798848002,"choices":[{"delta":{"role":"assistant","content":"."},"index":0}],"usage":{"prompt_tokens":148,"completion_tokens":9,"total_tokens":157}}

        data: [DONE]

version: 1
