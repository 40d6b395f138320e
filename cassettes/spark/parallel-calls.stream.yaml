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
      note: 'Not captured: the words, ids and token counts are made up. Inferred: the envelope and the missing finish reason, from an adapter''s code and captures of /v1. Inferred: calls come whole, in a list with ids, as adapters read them. The id''s form is made up. Inferred: that one reply can hold two calls.'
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
      - '439'
    body: '{"thinking":{"type":"disabled"},"model":"spark-x","messages":[{"role":"user","content":"How warm is it in Oslo and in Cairo? Look both up at the same time."}],"tools":[{"type":"function","function":{"name":"get_temperature","description":"Get the current temperature in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The city''s name alone, in English"}},"required":["city"]}}}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '585'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha00027a4b@dx1a2d3b230005f31904","id":"cha00027a4b@dx1a2d3b230005f31904","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"","tool_calls":[{"index":0,"id":"call_youfhQHnSzDNNNPxe13P2gla","type":"function","function":{"arguments":"{\"city\":\"Oslo\"}","name":"get_temperature"}},{"index":1,"id":"call_Eti633YLqISHef4NdbkJFR50","type":"function","function":{"arguments":"{\"city\":\"Cairo\"}","name":"get_temperature"}}]},"index":0}],"usage":{"prompt_tokens":89,"completion_tokens":24,"total_tokens":113}}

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
      - '954'
    body: '{"thinking":{"type":"disabled"},"model":"spark-x","messages":[{"role":"user","content":"How warm is it in Oslo and in Cairo? Look both up at the same time."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_youfhQHnSzDNNNPxe13P2gla","type":"function","function":{"name":"get_temperature","arguments":"{\"city\":\"Oslo\"}"}},{"id":"call_Eti633YLqISHef4NdbkJFR50","type":"function","function":{"name":"get_temperature","arguments":"{\"city\":\"Cairo\"}"}}]},{"role":"tool","tool_call_id":"call_youfhQHnSzDNNNPxe13P2gla","content":"14 degrees Celsius in Oslo"},{"role":"tool","tool_call_id":"call_Eti633YLqISHef4NdbkJFR50","content":"31 degrees Celsius in Cairo"}],"tools":[{"type":"function","function":{"name":"get_temperature","description":"Get the current temperature in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The city''s name alone, in English"}},"required":["city"]}}}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '2393'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha0002d8b7@dx1a2d3b23000335f33a","id":"cha0002d8b7@dx1a2d3b23000335f33a","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"It"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0002d8b7@dx1a2d3b23000335f33a","id":"cha0002d8b7@dx1a2d3b23000335f33a","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" is"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0002d8b7@dx1a2d3b23000335f33a","id":"cha0002d8b7@dx1a2d3b23000335f33a","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" 14"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0002d8b7@dx1a2d3b23000335f33a","id":"cha0002d8b7@dx1a2d3b23000335f33a","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" degrees"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0002d8b7@dx1a2d3b23000335f33a","id":"cha0002d8b7@dx1a2d3b23000335f33a","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" in"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0002d8b7@dx1a2d3b23000335f33a","id":"cha0002d8b7@dx1a2d3b23000335f33a","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" Oslo"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0002d8b7@dx1a2d3b23000335f33a","id":"cha0002d8b7@dx1a2d3b23000335f33a","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" and"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0002d8b7@dx1a2d3b23000335f33a","id":"cha0002d8b7@dx1a2d3b23000335f33a","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" 31"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0002d8b7@dx1a2d3b23000335f33a","id":"cha0002d8b7@dx1a2d3b23000335f33a","created":1798848002,"choices":[{"delta":{"role":"assistant","content":" in"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0002d8b7@dx1a2d3b23000335f33a","id":"cha0002d8b7@dx1a2d3b23000335f33a","created":1798848002,"choices":[{"delta":{"role":"assistant","content":" Cairo"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0002d8b7@dx1a2d3b23000335f33a","id":"cha0002d8b7@dx1a2d3b23000335f33a","created":1798848002,"choices":[{"delta":{"role":"assistant","content":"."},"index":0}],"usage":{"prompt_tokens":218,"completion_tokens":11,"total_tokens":229}}

        data: [DONE]

version: 1
