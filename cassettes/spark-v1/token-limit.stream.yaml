metadata:
  wireproof:
    format: 1
    evidence:
      grade: constructed
      sources:
      - https://www.xfyun.cn/doc/spark/HTTP调用文档.html
      - https://github.com/eosphoros-ai/DB-GPT/blob/651fc13/packages/dbgpt-core/src/dbgpt/model/proxy/llms/spark.py
      - https://github.com/lobehub/lobehub/blob/469da37/packages/model-runtime/src/core/streams/spark.ts
      note: 'Not captured: the words, ids and token counts are made up. Inferred: a reply cut by max_tokens carries no sign of it, since no source shows one.'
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
      - '147'
    body: '{"model":"4.0Ultra","messages":[{"role":"user","content":"Write five hundred words on the history of lighthouses."}],"stream":true,"max_tokens":16}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '3462'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha0002dea5@dx1a2d3b230006cb87e7","id":"cha0002dea5@dx1a2d3b230006cb87e7","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"Long"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0002dea5@dx1a2d3b230006cb87e7","id":"cha0002dea5@dx1a2d3b230006cb87e7","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" before"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0002dea5@dx1a2d3b230006cb87e7","id":"cha0002dea5@dx1a2d3b230006cb87e7","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" any"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0002dea5@dx1a2d3b230006cb87e7","id":"cha0002dea5@dx1a2d3b230006cb87e7","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" tower"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0002dea5@dx1a2d3b230006cb87e7","id":"cha0002dea5@dx1a2d3b230006cb87e7","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" was"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0002dea5@dx1a2d3b230006cb87e7","id":"cha0002dea5@dx1a2d3b230006cb87e7","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" built"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0002dea5@dx1a2d3b230006cb87e7","id":"cha0002dea5@dx1a2d3b230006cb87e7","created":1798848001,"choices":[{"delta":{"role":"assistant","content":", "},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0002dea5@dx1a2d3b230006cb87e7","id":"cha0002dea5@dx1a2d3b230006cb87e7","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"sailors"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0002dea5@dx1a2d3b230006cb87e7","id":"cha0002dea5@dx1a2d3b230006cb87e7","created":1798848002,"choices":[{"delta":{"role":"assistant","content":" steered"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0002dea5@dx1a2d3b230006cb87e7","id":"cha0002dea5@dx1a2d3b230006cb87e7","created":1798848002,"choices":[{"delta":{"role":"assistant","content":" by"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0002dea5@dx1a2d3b230006cb87e7","id":"cha0002dea5@dx1a2d3b230006cb87e7","created":1798848002,"choices":[{"delta":{"role":"assistant","content":" fires"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0002dea5@dx1a2d3b230006cb87e7","id":"cha0002dea5@dx1a2d3b230006cb87e7","created":1798848002,"choices":[{"delta":{"role":"assistant","content":" lit"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0002dea5@dx1a2d3b230006cb87e7","id":"cha0002dea5@dx1a2d3b230006cb87e7","created":1798848003,"choices":[{"delta":{"role":"assistant","content":" on"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0002dea5@dx1a2d3b230006cb87e7","id":"cha0002dea5@dx1a2d3b230006cb87e7","created":1798848003,"choices":[{"delta":{"role":"assistant","content":" hilltops"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0002dea5@dx1a2d3b230006cb87e7","id":"cha0002dea5@dx1a2d3b230006cb87e7","created":1798848003,"choices":[{"delta":{"role":"assistant","content":". "},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0002dea5@dx1a2d3b230006cb87e7","id":"cha0002dea5@dx1a2d3b230006cb87e7","created":1798848003,"choices":[{"delta":{"role":"assistant","content":"Raising"},"index":0}],"usage":{"prompt_tokens":23,"completion_tokens":16,"total_tokens":39}}

        data: [DONE]

version: 1
