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
      - '210'
    body: '{"model":"4.0Ultra","messages":[{"role":"user","content":"My new locker number is 927."},{"role":"assistant","content":"Noted as well."},{"role":"user","content":"What is my new locker number?"}],"stream":true}'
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
        data: {"code":0,"message":"Success","sid":"cha0001f9a7@dx1a2d3b23000daf9895","id":"cha0001f9a7@dx1a2d3b23000daf9895","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"Your"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0001f9a7@dx1a2d3b23000daf9895","id":"cha0001f9a7@dx1a2d3b23000daf9895","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" new"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0001f9a7@dx1a2d3b23000daf9895","id":"cha0001f9a7@dx1a2d3b23000daf9895","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" locker"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0001f9a7@dx1a2d3b23000daf9895","id":"cha0001f9a7@dx1a2d3b23000daf9895","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" number"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0001f9a7@dx1a2d3b23000daf9895","id":"cha0001f9a7@dx1a2d3b23000daf9895","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" is"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0001f9a7@dx1a2d3b23000daf9895","id":"cha0001f9a7@dx1a2d3b23000daf9895","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" 927"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0001f9a7@dx1a2d3b23000daf9895","id":"cha0001f9a7@dx1a2d3b23000daf9895","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"."},"index":0}],"usage":{"prompt_tokens":42,"completion_tokens":7,"total_tokens":49}}

        data: [DONE]

version: 1
