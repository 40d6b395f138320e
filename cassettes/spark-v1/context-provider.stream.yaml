metadata:
  wireproof:
    format: 1
    evidence:
      grade: constructed
      sources:
      - https://www.xfyun.cn/doc/spark/HTTP调用文档.html
      - https://github.com/eosphoros-ai/DB-GPT/blob/651fc13/packages/dbgpt-core/src/dbgpt/model/proxy/llms/spark.py
      - https://github.com/lobehub/lobehub/blob/469da37/packages/model-runtime/src/core/streams/spark.ts
      note: 'Not captured: the words, ids and token counts are made up.'
interactions:
- request:
    method: POST
    uri: https://spark-api-open.xf-yun.com/v1/chat/completions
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
      - '201'
    body: '{"model":"4.0Ultra","messages":[{"role":"system","content":"Answer in one sentence.\n\nThe user''s home town is Valparaiso."},{"role":"user","content":"Remind me, what is my home town?"}],"stream":true}'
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
        data: {"code":0,"message":"Success","sid":"cha0009f3d0@dx1a2d3b23000781c3ce","id":"cha0009f3d0@dx1a2d3b23000781c3ce","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"Your"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0009f3d0@dx1a2d3b23000781c3ce","id":"cha0009f3d0@dx1a2d3b23000781c3ce","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" home"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0009f3d0@dx1a2d3b23000781c3ce","id":"cha0009f3d0@dx1a2d3b23000781c3ce","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" town"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0009f3d0@dx1a2d3b23000781c3ce","id":"cha0009f3d0@dx1a2d3b23000781c3ce","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" is"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0009f3d0@dx1a2d3b23000781c3ce","id":"cha0009f3d0@dx1a2d3b23000781c3ce","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" Valparaiso"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0009f3d0@dx1a2d3b23000781c3ce","id":"cha0009f3d0@dx1a2d3b23000781c3ce","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"."},"index":0}],"usage":{"prompt_tokens":40,"completion_tokens":6,"total_tokens":46}}

        data: [DONE]

version: 1
