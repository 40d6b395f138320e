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
      - '425'
    body: '{"thinking":{"type":"disabled"},"keep_alive":true,"model":"spark-x","messages":[{"role":"user","content":"Good morning, I hope you are well."}],"tools":[{"type":"function","function":{"name":"log_message","description":"Write the user''s message to the log.","parameters":{"type":"object","properties":{"message":{"type":"string","description":"The message"}},"required":["message"]}}}],"tool_choice":"required","stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '644'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha00051661@dx1a2d3b23000d3e59cf","id":"cha00051661@dx1a2d3b23000d3e59cf","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"","tool_calls":[{"index":0,"id":"call_Dmdl6NZ9FnlhB9BPXb6RhTIK","type":"function","function":{"arguments":"{\"message\":\"Good morning\"}","name":"log_message"}}]},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00051661@dx1a2d3b23000d3e59cf","id":"cha00051661@dx1a2d3b23000d3e59cf","created":1798848000,"choices":[{"delta":{"role":"assistant"},"index":0}],"usage":{"prompt_tokens":75,"completion_tokens":13,"total_tokens":88}}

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
      - '692'
    body: '{"thinking":{"type":"disabled"},"keep_alive":true,"model":"spark-x","messages":[{"role":"user","content":"Good morning, I hope you are well."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_Dmdl6NZ9FnlhB9BPXb6RhTIK","type":"function","function":{"name":"log_message","arguments":"{\"message\":\"Good morning\"}"}}]},{"role":"tool","tool_call_id":"call_Dmdl6NZ9FnlhB9BPXb6RhTIK","content":"the message is now in the log"}],"tools":[{"type":"function","function":{"name":"log_message","description":"Write the user''s message to the log.","parameters":{"type":"object","properties":{"message":{"type":"string","description":"The message"}},"required":["message"]}}}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '2173'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha0007a944@dx1a2d3b23000039bfa6","id":"cha0007a944@dx1a2d3b23000039bfa6","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"Good"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0007a944@dx1a2d3b23000039bfa6","id":"cha0007a944@dx1a2d3b23000039bfa6","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" morning"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0007a944@dx1a2d3b23000039bfa6","id":"cha0007a944@dx1a2d3b23000039bfa6","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"! "},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0007a944@dx1a2d3b23000039bfa6","id":"cha0007a944@dx1a2d3b23000039bfa6","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"I"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0007a944@dx1a2d3b23000039bfa6","id":"cha0007a944@dx1a2d3b23000039bfa6","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" have"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0007a944@dx1a2d3b23000039bfa6","id":"cha0007a944@dx1a2d3b23000039bfa6","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" logged"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0007a944@dx1a2d3b23000039bfa6","id":"cha0007a944@dx1a2d3b23000039bfa6","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" your"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0007a944@dx1a2d3b23000039bfa6","id":"cha0007a944@dx1a2d3b23000039bfa6","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" message"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0007a944@dx1a2d3b23000039bfa6","id":"cha0007a944@dx1a2d3b23000039bfa6","created":1798848002,"choices":[{"delta":{"role":"assistant","content":"."},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0007a944@dx1a2d3b23000039bfa6","id":"cha0007a944@dx1a2d3b23000039bfa6","created":1798848002,"choices":[{"delta":{"role":"assistant"},"index":0}],"usage":{"prompt_tokens":148,"completion_tokens":9,"total_tokens":157}}

        data: [DONE]

version: 1
