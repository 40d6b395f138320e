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
      - '377'
    body: '{"model":"4.0Ultra","messages":[{"role":"user","content":"Good morning, I hope you are well."}],"tools":[{"type":"function","function":{"name":"log_message","description":"Write the user''s message to the log.","parameters":{"type":"object","properties":{"message":{"type":"string","description":"The message"}},"required":["message"]}}}],"tool_choice":"required","stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '402'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha00076e4c@dx1a2d3b230000cdfe46","id":"cha00076e4c@dx1a2d3b230000cdfe46","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"","tool_calls":{"type":"function","function":{"arguments":"{\"message\":\"Good morning\"}","name":"log_message"}}},"index":0}],"usage":{"prompt_tokens":75,"completion_tokens":13,"total_tokens":88}}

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
      - '628'
    body: '{"model":"4.0Ultra","messages":[{"role":"user","content":"Good morning, I hope you are well."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_e4684eb733ea633c","type":"function","function":{"name":"log_message","arguments":"{\"message\":\"Good morning\"}"}}]},{"role":"tool","tool_call_id":"call_e4684eb733ea633c","content":"the message is now in the log"}],"tools":[{"type":"function","function":{"name":"log_message","description":"Write the user''s message to the log.","parameters":{"type":"object","properties":{"message":{"type":"string","description":"The message"}},"required":["message"]}}}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '1980'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha00088bf4@dx1a2d3b23000cc00145","id":"cha00088bf4@dx1a2d3b23000cc00145","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"Good"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00088bf4@dx1a2d3b23000cc00145","id":"cha00088bf4@dx1a2d3b23000cc00145","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" morning"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00088bf4@dx1a2d3b23000cc00145","id":"cha00088bf4@dx1a2d3b23000cc00145","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"! "},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00088bf4@dx1a2d3b23000cc00145","id":"cha00088bf4@dx1a2d3b23000cc00145","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"I"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00088bf4@dx1a2d3b23000cc00145","id":"cha00088bf4@dx1a2d3b23000cc00145","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" have"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00088bf4@dx1a2d3b23000cc00145","id":"cha00088bf4@dx1a2d3b23000cc00145","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" logged"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00088bf4@dx1a2d3b23000cc00145","id":"cha00088bf4@dx1a2d3b23000cc00145","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" your"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00088bf4@dx1a2d3b23000cc00145","id":"cha00088bf4@dx1a2d3b23000cc00145","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" message"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00088bf4@dx1a2d3b23000cc00145","id":"cha00088bf4@dx1a2d3b23000cc00145","created":1798848002,"choices":[{"delta":{"role":"assistant","content":"."},"index":0}],"usage":{"prompt_tokens":144,"completion_tokens":9,"total_tokens":153}}

        data: [DONE]

version: 1
