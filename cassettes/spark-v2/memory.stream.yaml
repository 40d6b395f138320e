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
      - '179'
    body: '{"thinking":{"type":"disabled"},"keep_alive":true,"model":"spark-x","messages":[{"role":"user","content":"My cat is called Biscuit. Please just acknowledge that."}],"stream":true}'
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
        data: {"code":0,"message":"Success","sid":"cha0001bb10@dx1a2d3b230001ed91fa","id":"cha0001bb10@dx1a2d3b230001ed91fa","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"Understood"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0001bb10@dx1a2d3b230001ed91fa","id":"cha0001bb10@dx1a2d3b230001ed91fa","created":1798848000,"choices":[{"delta":{"role":"assistant","content":", "},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0001bb10@dx1a2d3b230001ed91fa","id":"cha0001bb10@dx1a2d3b230001ed91fa","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"I"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0001bb10@dx1a2d3b230001ed91fa","id":"cha0001bb10@dx1a2d3b230001ed91fa","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" will"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0001bb10@dx1a2d3b230001ed91fa","id":"cha0001bb10@dx1a2d3b230001ed91fa","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" remember"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0001bb10@dx1a2d3b230001ed91fa","id":"cha0001bb10@dx1a2d3b230001ed91fa","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" it"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0001bb10@dx1a2d3b230001ed91fa","id":"cha0001bb10@dx1a2d3b230001ed91fa","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"."},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0001bb10@dx1a2d3b230001ed91fa","id":"cha0001bb10@dx1a2d3b230001ed91fa","created":1798848001,"choices":[{"delta":{"role":"assistant"},"index":0}],"usage":{"prompt_tokens":23,"completion_tokens":7,"total_tokens":30}}

        data: [DONE]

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
      - '300'
    body: '{"thinking":{"type":"disabled"},"keep_alive":true,"model":"spark-x","messages":[{"role":"user","content":"My cat is called Biscuit. Please just acknowledge that."},{"role":"assistant","content":"Understood, I will remember it."},{"role":"user","content":"What is the name of my cat?"}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '1539'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha0007ba57@dx1a2d3b23000c0bc7fd","id":"cha0007ba57@dx1a2d3b23000c0bc7fd","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"Your"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0007ba57@dx1a2d3b23000c0bc7fd","id":"cha0007ba57@dx1a2d3b23000c0bc7fd","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" cat"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0007ba57@dx1a2d3b23000c0bc7fd","id":"cha0007ba57@dx1a2d3b23000c0bc7fd","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" is"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0007ba57@dx1a2d3b23000c0bc7fd","id":"cha0007ba57@dx1a2d3b23000c0bc7fd","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" called"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0007ba57@dx1a2d3b23000c0bc7fd","id":"cha0007ba57@dx1a2d3b23000c0bc7fd","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" Biscuit"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0007ba57@dx1a2d3b23000c0bc7fd","id":"cha0007ba57@dx1a2d3b23000c0bc7fd","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"."},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0007ba57@dx1a2d3b23000c0bc7fd","id":"cha0007ba57@dx1a2d3b23000c0bc7fd","created":1798848001,"choices":[{"delta":{"role":"assistant"},"index":0}],"usage":{"prompt_tokens":53,"completion_tokens":6,"total_tokens":59}}

        data: [DONE]

version: 1
