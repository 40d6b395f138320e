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
      - '435'
    body: '{"thinking":{"type":"disabled"},"model":"spark-x","messages":[{"role":"user","content":"Can you count the stock of part G-4 for me?"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"tool_choice":"none","stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '1762'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha000f6e5a@dx1a2d3b23000fc7fbdb","id":"cha000f6e5a@dx1a2d3b23000fc7fbdb","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"I"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000f6e5a@dx1a2d3b23000fc7fbdb","id":"cha000f6e5a@dx1a2d3b23000fc7fbdb","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" cannot"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000f6e5a@dx1a2d3b23000fc7fbdb","id":"cha000f6e5a@dx1a2d3b23000fc7fbdb","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" look"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000f6e5a@dx1a2d3b23000fc7fbdb","id":"cha000f6e5a@dx1a2d3b23000fc7fbdb","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" that"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000f6e5a@dx1a2d3b23000fc7fbdb","id":"cha000f6e5a@dx1a2d3b23000fc7fbdb","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" up"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000f6e5a@dx1a2d3b23000fc7fbdb","id":"cha000f6e5a@dx1a2d3b23000fc7fbdb","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" just"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000f6e5a@dx1a2d3b23000fc7fbdb","id":"cha000f6e5a@dx1a2d3b23000fc7fbdb","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" now"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000f6e5a@dx1a2d3b23000fc7fbdb","id":"cha000f6e5a@dx1a2d3b23000fc7fbdb","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"."},"index":0}],"usage":{"prompt_tokens":83,"completion_tokens":8,"total_tokens":91}}

        data: [DONE]

version: 1
