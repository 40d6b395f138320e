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
      - '120'
    body: '{"model":"4.0Ultra","messages":[{"role":"user","content":"In one sentence, name the capital of France."}],"stream":true}'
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
        data: {"code":0,"message":"Success","sid":"cha0007f0e2@dx1a2d3b2300031febc5","id":"cha0007f0e2@dx1a2d3b2300031febc5","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"The"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0007f0e2@dx1a2d3b2300031febc5","id":"cha0007f0e2@dx1a2d3b2300031febc5","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" capital"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0007f0e2@dx1a2d3b2300031febc5","id":"cha0007f0e2@dx1a2d3b2300031febc5","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" of"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0007f0e2@dx1a2d3b2300031febc5","id":"cha0007f0e2@dx1a2d3b2300031febc5","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" France"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0007f0e2@dx1a2d3b2300031febc5","id":"cha0007f0e2@dx1a2d3b2300031febc5","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" is"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0007f0e2@dx1a2d3b2300031febc5","id":"cha0007f0e2@dx1a2d3b2300031febc5","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" Paris"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0007f0e2@dx1a2d3b2300031febc5","id":"cha0007f0e2@dx1a2d3b2300031febc5","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"."},"index":0}],"usage":{"prompt_tokens":20,"completion_tokens":7,"total_tokens":27}}

        data: [DONE]

version: 1
