metadata:
  wireproof:
    format: 1
    evidence:
      grade: constructed
      sources:
      - https://www.xfyun.cn/doc/spark/X1http.html
      - https://github.com/eosphoros-ai/DB-GPT/blob/651fc13/packages/dbgpt-core/src/dbgpt/model/proxy/llms/spark.py
      - https://github.com/lobehub/lobehub/blob/469da37/packages/model-runtime/src/core/streams/spark.ts
      - https://github.com/ChatLunaLab/chatluna/blob/640af8f/packages/adapter-spark/src/requester.ts
      - https://github.com/iFLYTEK-OP/websdk-java-demo/blob/04da7b3/src/main/java/cn/xfyun/demo/spark/SparkChatClientApp.java
      note: 'Not captured: the words, ids and token counts are made up. Inferred: the envelope and the missing finish reason, from captures of /v1. Inferred: calls come whole, in a list with ids. One adapter expects that, while the vendor''s demo reads an object.'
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
      - '453'
    body: '{"thinking":{"type":"disabled"},"keep_alive":true,"model":"spark-x","messages":[{"role":"user","content":"Can you count the stock of part G-4 for me?"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"tool_choice":"none","stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '1955'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha0001cff7@dx1a2d3b23000a8bcc6a","id":"cha0001cff7@dx1a2d3b23000a8bcc6a","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"I"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0001cff7@dx1a2d3b23000a8bcc6a","id":"cha0001cff7@dx1a2d3b23000a8bcc6a","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" cannot"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0001cff7@dx1a2d3b23000a8bcc6a","id":"cha0001cff7@dx1a2d3b23000a8bcc6a","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" look"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0001cff7@dx1a2d3b23000a8bcc6a","id":"cha0001cff7@dx1a2d3b23000a8bcc6a","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" that"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0001cff7@dx1a2d3b23000a8bcc6a","id":"cha0001cff7@dx1a2d3b23000a8bcc6a","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" up"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0001cff7@dx1a2d3b23000a8bcc6a","id":"cha0001cff7@dx1a2d3b23000a8bcc6a","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" just"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0001cff7@dx1a2d3b23000a8bcc6a","id":"cha0001cff7@dx1a2d3b23000a8bcc6a","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" now"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0001cff7@dx1a2d3b23000a8bcc6a","id":"cha0001cff7@dx1a2d3b23000a8bcc6a","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"."},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0001cff7@dx1a2d3b23000a8bcc6a","id":"cha0001cff7@dx1a2d3b23000a8bcc6a","created":1798848002,"choices":[{"delta":{"role":"assistant"},"index":0}],"usage":{"prompt_tokens":83,"completion_tokens":8,"total_tokens":91}}

        data: [DONE]

version: 1
