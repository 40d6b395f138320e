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
      note: 'Not captured: the words, ids and token counts are made up. Inferred: the envelope and the missing finish reason, from an adapter''s code and captures of /v1. Inferred: that /x2 takes a system message. The /v2 documentation lists none.'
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
      - '232'
    body: '{"thinking":{"type":"disabled"},"model":"spark-x","messages":[{"role":"system","content":"You are the help desk of the Larkspur Hotel. Answer in one sentence."},{"role":"user","content":"Which hotel have I reached?"}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '1561'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha000106b7@dx1a2d3b23000bab82b6","id":"cha000106b7@dx1a2d3b23000bab82b6","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"You"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000106b7@dx1a2d3b23000bab82b6","id":"cha000106b7@dx1a2d3b23000bab82b6","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" have"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000106b7@dx1a2d3b23000bab82b6","id":"cha000106b7@dx1a2d3b23000bab82b6","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" reached"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000106b7@dx1a2d3b23000bab82b6","id":"cha000106b7@dx1a2d3b23000bab82b6","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" the"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000106b7@dx1a2d3b23000bab82b6","id":"cha000106b7@dx1a2d3b23000bab82b6","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" Larkspur"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000106b7@dx1a2d3b23000bab82b6","id":"cha000106b7@dx1a2d3b23000bab82b6","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" Hotel"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000106b7@dx1a2d3b23000bab82b6","id":"cha000106b7@dx1a2d3b23000bab82b6","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"."},"index":0}],"usage":{"prompt_tokens":40,"completion_tokens":7,"total_tokens":47}}

        data: [DONE]

version: 1
