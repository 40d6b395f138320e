metadata:
  wireproof:
    format: 1
    evidence:
      grade: constructed
      sources:
      - https://www.xfyun.cn/doc/spark/X1http.html
      - https://github.com/eosphoros-ai/DB-GPT/blob/651fc13/packages/dbgpt-core/src/dbgpt/model/proxy/llms/spark.py
      - https://github.com/lobehub/lobehub/blob/469da37/packages/model-runtime/src/core/streams/spark.ts
      note: 'Not captured: the words, ids and token counts are made up. Inferred: the envelope and the missing finish reason, from captures of /v1.'
interactions:
- request:
    method: POST
    uri: https://spark-api-open.xf-yun.com/v2/chat/completions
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
      - '168'
    body: '{"thinking":{"type":"disabled"},"keep_alive":true,"model":"spark-x","messages":[{"role":"user","content":"In one sentence, name the capital of France."}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '1749'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha000af683@dx1a2d3b230004fb929f","id":"cha000af683@dx1a2d3b230004fb929f","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"The"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000af683@dx1a2d3b230004fb929f","id":"cha000af683@dx1a2d3b230004fb929f","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" capital"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000af683@dx1a2d3b230004fb929f","id":"cha000af683@dx1a2d3b230004fb929f","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" of"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000af683@dx1a2d3b230004fb929f","id":"cha000af683@dx1a2d3b230004fb929f","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" France"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000af683@dx1a2d3b230004fb929f","id":"cha000af683@dx1a2d3b230004fb929f","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" is"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000af683@dx1a2d3b230004fb929f","id":"cha000af683@dx1a2d3b230004fb929f","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" Paris"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000af683@dx1a2d3b230004fb929f","id":"cha000af683@dx1a2d3b230004fb929f","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"."},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000af683@dx1a2d3b230004fb929f","id":"cha000af683@dx1a2d3b230004fb929f","created":1798848001,"choices":[{"delta":{"role":"assistant"},"index":0}],"usage":{"prompt_tokens":20,"completion_tokens":7,"total_tokens":27}}

        data: [DONE]

version: 1
