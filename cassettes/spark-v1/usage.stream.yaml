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
      - '100'
    body: '{"model":"4.0Ultra","messages":[{"role":"user","content":"Greet me in a few words."}],"stream":true}'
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
        data: {"code":0,"message":"Success","sid":"cha00033997@dx1a2d3b2300052a6eaf","id":"cha00033997@dx1a2d3b2300052a6eaf","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"Hello"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00033997@dx1a2d3b2300052a6eaf","id":"cha00033997@dx1a2d3b2300052a6eaf","created":1798848000,"choices":[{"delta":{"role":"assistant","content":", "},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00033997@dx1a2d3b2300052a6eaf","id":"cha00033997@dx1a2d3b2300052a6eaf","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"and"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00033997@dx1a2d3b2300052a6eaf","id":"cha00033997@dx1a2d3b2300052a6eaf","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" welcome"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00033997@dx1a2d3b2300052a6eaf","id":"cha00033997@dx1a2d3b2300052a6eaf","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"!"},"index":0}],"usage":{"prompt_tokens":15,"completion_tokens":5,"total_tokens":20}}

        data: [DONE]

version: 1
