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
      - '130'
    body: '{"thinking":{"type":"disabled"},"model":"spark-x","messages":[{"role":"user","content":"Greet me in a few words."}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '1132'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha000d151d@dx1a2d3b230004d04baa","id":"cha000d151d@dx1a2d3b230004d04baa","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"Hello"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000d151d@dx1a2d3b230004d04baa","id":"cha000d151d@dx1a2d3b230004d04baa","created":1798848000,"choices":[{"delta":{"role":"assistant","content":", "},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000d151d@dx1a2d3b230004d04baa","id":"cha000d151d@dx1a2d3b230004d04baa","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"and"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000d151d@dx1a2d3b230004d04baa","id":"cha000d151d@dx1a2d3b230004d04baa","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" welcome"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000d151d@dx1a2d3b230004d04baa","id":"cha000d151d@dx1a2d3b230004d04baa","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"!"},"index":0}],"usage":{"prompt_tokens":15,"completion_tokens":5,"total_tokens":20}}

        data: [DONE]

version: 1
