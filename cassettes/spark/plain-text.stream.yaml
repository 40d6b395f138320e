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
      note: 'Not captured: the words, ids and token counts are made up. Inferred: the envelope and the missing finish reason, from an adapter''s code and captures of /v1.'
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
      - '150'
    body: '{"thinking":{"type":"disabled"},"model":"spark-x","messages":[{"role":"user","content":"In one sentence, name the capital of France."}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '1556'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha00091ed6@dx1a2d3b23000b66bdaf","id":"cha00091ed6@dx1a2d3b23000b66bdaf","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"The"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00091ed6@dx1a2d3b23000b66bdaf","id":"cha00091ed6@dx1a2d3b23000b66bdaf","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" capital"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00091ed6@dx1a2d3b23000b66bdaf","id":"cha00091ed6@dx1a2d3b23000b66bdaf","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" of"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00091ed6@dx1a2d3b23000b66bdaf","id":"cha00091ed6@dx1a2d3b23000b66bdaf","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" France"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00091ed6@dx1a2d3b23000b66bdaf","id":"cha00091ed6@dx1a2d3b23000b66bdaf","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" is"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00091ed6@dx1a2d3b23000b66bdaf","id":"cha00091ed6@dx1a2d3b23000b66bdaf","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" Paris"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00091ed6@dx1a2d3b23000b66bdaf","id":"cha00091ed6@dx1a2d3b23000b66bdaf","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"."},"index":0}],"usage":{"prompt_tokens":20,"completion_tokens":7,"total_tokens":27}}

        data: [DONE]

version: 1
