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
      - '240'
    body: '{"thinking":{"type":"disabled"},"model":"spark-x","messages":[{"role":"user","content":"My new locker number is 927."},{"role":"assistant","content":"Noted as well."},{"role":"user","content":"What is my new locker number?"}],"stream":true}'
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
        data: {"code":0,"message":"Success","sid":"cha000062e7@dx1a2d3b23000eddfe84","id":"cha000062e7@dx1a2d3b23000eddfe84","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"Your"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000062e7@dx1a2d3b23000eddfe84","id":"cha000062e7@dx1a2d3b23000eddfe84","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" new"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000062e7@dx1a2d3b23000eddfe84","id":"cha000062e7@dx1a2d3b23000eddfe84","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" locker"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000062e7@dx1a2d3b23000eddfe84","id":"cha000062e7@dx1a2d3b23000eddfe84","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" number"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000062e7@dx1a2d3b23000eddfe84","id":"cha000062e7@dx1a2d3b23000eddfe84","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" is"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000062e7@dx1a2d3b23000eddfe84","id":"cha000062e7@dx1a2d3b23000eddfe84","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" 927"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000062e7@dx1a2d3b23000eddfe84","id":"cha000062e7@dx1a2d3b23000eddfe84","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"."},"index":0}],"usage":{"prompt_tokens":42,"completion_tokens":7,"total_tokens":49}}

        data: [DONE]

version: 1
