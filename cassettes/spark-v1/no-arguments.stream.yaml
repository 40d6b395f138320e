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
      - '317'
    body: '{"model":"4.0Ultra","messages":[{"role":"user","content":"How many tickets are in the support queue right now?"}],"tools":[{"type":"function","function":{"name":"get_queue_length","description":"Count the tickets that are waiting in the support queue.","parameters":{"type":"object","properties":{}}}}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '378'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha000ad6a5@dx1a2d3b23000230d499","id":"cha000ad6a5@dx1a2d3b23000230d499","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"","tool_calls":{"type":"function","function":{"arguments":"{}","name":"get_queue_length"}}},"index":0}],"usage":{"prompt_tokens":66,"completion_tokens":9,"total_tokens":75}}

        data: [DONE]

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
      - '563'
    body: '{"model":"4.0Ultra","messages":[{"role":"user","content":"How many tickets are in the support queue right now?"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_466dee70fec60249","type":"function","function":{"name":"get_queue_length","arguments":"{}"}}]},{"role":"tool","tool_call_id":"call_466dee70fec60249","content":"17 tickets are waiting"}],"tools":[{"type":"function","function":{"name":"get_queue_length","description":"Count the tickets that are waiting in the support queue.","parameters":{"type":"object","properties":{}}}}],"stream":true}'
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
        data: {"code":0,"message":"Success","sid":"cha000dbfa6@dx1a2d3b230006fc2c05","id":"cha000dbfa6@dx1a2d3b230006fc2c05","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"The"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000dbfa6@dx1a2d3b230006fc2c05","id":"cha000dbfa6@dx1a2d3b230006fc2c05","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" queue"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000dbfa6@dx1a2d3b230006fc2c05","id":"cha000dbfa6@dx1a2d3b230006fc2c05","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" holds"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000dbfa6@dx1a2d3b230006fc2c05","id":"cha000dbfa6@dx1a2d3b230006fc2c05","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" 17"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000dbfa6@dx1a2d3b230006fc2c05","id":"cha000dbfa6@dx1a2d3b230006fc2c05","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" tickets"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000dbfa6@dx1a2d3b230006fc2c05","id":"cha000dbfa6@dx1a2d3b230006fc2c05","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"."},"index":0}],"usage":{"prompt_tokens":127,"completion_tokens":6,"total_tokens":133}}

        data: [DONE]

version: 1
