metadata:
  wireproof:
    format: 1
    evidence:
      grade: constructed
      sources:
      - https://www.xfyun.cn/doc/spark/HTTP调用文档.html
      - https://github.com/eosphoros-ai/DB-GPT/blob/651fc13/packages/dbgpt-core/src/dbgpt/model/proxy/llms/spark.py
      - https://github.com/lobehub/lobehub/blob/469da37/packages/model-runtime/src/core/streams/spark.ts
      - https://github.com/wwweibu/Lrobot/blob/b88f4d0/storage/record/model.md
      - https://github.com/iFLYTEK-OP/websdk-java-demo/blob/04da7b3/src/main/java/cn/xfyun/demo/spark/SparkChatClientApp.java
      note: 'Not captured: the words, ids and token counts are made up. Inferred: the form of a streamed call and the round after a tool result, both from adapters'' code. Only a plain reply''s call object has been captured.'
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
      - '405'
    body: '{"model":"4.0Ultra","messages":[{"role":"user","content":"Can you count the stock of part G-4 for me?"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"tool_choice":"none","stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '1762'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha000b3871@dx1a2d3b23000310360e","id":"cha000b3871@dx1a2d3b23000310360e","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"I"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000b3871@dx1a2d3b23000310360e","id":"cha000b3871@dx1a2d3b23000310360e","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" cannot"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000b3871@dx1a2d3b23000310360e","id":"cha000b3871@dx1a2d3b23000310360e","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" look"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000b3871@dx1a2d3b23000310360e","id":"cha000b3871@dx1a2d3b23000310360e","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" that"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000b3871@dx1a2d3b23000310360e","id":"cha000b3871@dx1a2d3b23000310360e","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" up"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000b3871@dx1a2d3b23000310360e","id":"cha000b3871@dx1a2d3b23000310360e","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" just"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000b3871@dx1a2d3b23000310360e","id":"cha000b3871@dx1a2d3b23000310360e","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" now"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000b3871@dx1a2d3b23000310360e","id":"cha000b3871@dx1a2d3b23000310360e","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"."},"index":0}],"usage":{"prompt_tokens":83,"completion_tokens":8,"total_tokens":91}}

        data: [DONE]

version: 1
