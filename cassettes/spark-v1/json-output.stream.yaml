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
      - '202'
    body: '{"model":"4.0Ultra","messages":[{"role":"user","content":"Give the capital of Japan as a JSON object with the keys \"country\" and \"capital\"."}],"response_format":{"type":"json_object"},"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '2604'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha000c275f@dx1a2d3b2300034947e8","id":"cha000c275f@dx1a2d3b2300034947e8","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"{\""},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000c275f@dx1a2d3b2300034947e8","id":"cha000c275f@dx1a2d3b2300034947e8","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"country"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000c275f@dx1a2d3b2300034947e8","id":"cha000c275f@dx1a2d3b2300034947e8","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"\":"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000c275f@dx1a2d3b2300034947e8","id":"cha000c275f@dx1a2d3b2300034947e8","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" \""},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000c275f@dx1a2d3b2300034947e8","id":"cha000c275f@dx1a2d3b2300034947e8","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"Japan"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000c275f@dx1a2d3b2300034947e8","id":"cha000c275f@dx1a2d3b2300034947e8","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"\","},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000c275f@dx1a2d3b2300034947e8","id":"cha000c275f@dx1a2d3b2300034947e8","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" \""},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000c275f@dx1a2d3b2300034947e8","id":"cha000c275f@dx1a2d3b2300034947e8","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"capital"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000c275f@dx1a2d3b2300034947e8","id":"cha000c275f@dx1a2d3b2300034947e8","created":1798848002,"choices":[{"delta":{"role":"assistant","content":"\":"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000c275f@dx1a2d3b2300034947e8","id":"cha000c275f@dx1a2d3b2300034947e8","created":1798848002,"choices":[{"delta":{"role":"assistant","content":" \""},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000c275f@dx1a2d3b2300034947e8","id":"cha000c275f@dx1a2d3b2300034947e8","created":1798848002,"choices":[{"delta":{"role":"assistant","content":"Tokyo"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000c275f@dx1a2d3b2300034947e8","id":"cha000c275f@dx1a2d3b2300034947e8","created":1798848002,"choices":[{"delta":{"role":"assistant","content":"\"}"},"index":0}],"usage":{"prompt_tokens":30,"completion_tokens":12,"total_tokens":42}}

        data: [DONE]

version: 1
