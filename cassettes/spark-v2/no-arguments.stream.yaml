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
      - '365'
    body: '{"thinking":{"type":"disabled"},"keep_alive":true,"model":"spark-x","messages":[{"role":"user","content":"How many tickets are in the support queue right now?"}],"tools":[{"type":"function","function":{"name":"get_queue_length","description":"Count the tickets that are waiting in the support queue.","parameters":{"type":"object","properties":{}}}}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '620'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha0008e438@dx1a2d3b2300081b7d1c","id":"cha0008e438@dx1a2d3b2300081b7d1c","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"","tool_calls":[{"index":0,"id":"call_DY50oK2gXEETtAFi3dYtKxgB","type":"function","function":{"arguments":"{}","name":"get_queue_length"}}]},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0008e438@dx1a2d3b2300081b7d1c","id":"cha0008e438@dx1a2d3b2300081b7d1c","created":1798848000,"choices":[{"delta":{"role":"assistant"},"index":0}],"usage":{"prompt_tokens":66,"completion_tokens":9,"total_tokens":75}}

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
      - '627'
    body: '{"thinking":{"type":"disabled"},"keep_alive":true,"model":"spark-x","messages":[{"role":"user","content":"How many tickets are in the support queue right now?"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_DY50oK2gXEETtAFi3dYtKxgB","type":"function","function":{"name":"get_queue_length","arguments":"{}"}}]},{"role":"tool","tool_call_id":"call_DY50oK2gXEETtAFi3dYtKxgB","content":"17 tickets are waiting"}],"tools":[{"type":"function","function":{"name":"get_queue_length","description":"Count the tickets that are waiting in the support queue.","parameters":{"type":"object","properties":{}}}}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '1541'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha000d00f5@dx1a2d3b230005dd0a64","id":"cha000d00f5@dx1a2d3b230005dd0a64","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"The"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000d00f5@dx1a2d3b230005dd0a64","id":"cha000d00f5@dx1a2d3b230005dd0a64","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" queue"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000d00f5@dx1a2d3b230005dd0a64","id":"cha000d00f5@dx1a2d3b230005dd0a64","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" holds"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000d00f5@dx1a2d3b230005dd0a64","id":"cha000d00f5@dx1a2d3b230005dd0a64","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" 17"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000d00f5@dx1a2d3b230005dd0a64","id":"cha000d00f5@dx1a2d3b230005dd0a64","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" tickets"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000d00f5@dx1a2d3b230005dd0a64","id":"cha000d00f5@dx1a2d3b230005dd0a64","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"."},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000d00f5@dx1a2d3b230005dd0a64","id":"cha000d00f5@dx1a2d3b230005dd0a64","created":1798848001,"choices":[{"delta":{"role":"assistant"},"index":0}],"usage":{"prompt_tokens":131,"completion_tokens":6,"total_tokens":137}}

        data: [DONE]

version: 1
