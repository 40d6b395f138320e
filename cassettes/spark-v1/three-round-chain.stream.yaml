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
      - '636'
    body: '{"model":"4.0Ultra","messages":[{"role":"user","content":"What is the account balance of ada@example.com?"}],"tools":[{"type":"function","function":{"name":"find_customer","description":"Find a customer''s id from their email address.","parameters":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]}}},{"type":"function","function":{"name":"get_balance","description":"Get the balance of a customer''s account.","parameters":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]}}}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '407'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha0002e725@dx1a2d3b230000d24636","id":"cha0002e725@dx1a2d3b230000d24636","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"","tool_calls":{"type":"function","function":{"arguments":"{\"email\":\"ada@example.com\"}","name":"find_customer"}}},"index":0}],"usage":{"prompt_tokens":146,"completion_tokens":16,"total_tokens":162}}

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
      - '910'
    body: '{"model":"4.0Ultra","messages":[{"role":"user","content":"What is the account balance of ada@example.com?"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_48eb3b937a1c28e1","type":"function","function":{"name":"find_customer","arguments":"{\"email\":\"ada@example.com\"}"}}]},{"role":"tool","tool_call_id":"call_48eb3b937a1c28e1","content":"the customer id is K-318"}],"tools":[{"type":"function","function":{"name":"find_customer","description":"Find a customer''s id from their email address.","parameters":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]}}},{"type":"function","function":{"name":"get_balance","description":"Get the balance of a customer''s account.","parameters":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]}}}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '401'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha0001eb01@dx1a2d3b23000e8eaa88","id":"cha0001eb01@dx1a2d3b23000e8eaa88","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"","tool_calls":{"type":"function","function":{"arguments":"{\"customer_id\":\"K-318\"}","name":"get_balance"}}},"index":0}],"usage":{"prompt_tokens":214,"completion_tokens":15,"total_tokens":229}}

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
      - '1178'
    body: '{"model":"4.0Ultra","messages":[{"role":"user","content":"What is the account balance of ada@example.com?"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_48eb3b937a1c28e1","type":"function","function":{"name":"find_customer","arguments":"{\"email\":\"ada@example.com\"}"}}]},{"role":"tool","tool_call_id":"call_48eb3b937a1c28e1","content":"the customer id is K-318"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_f9c5d8599f9f041b","type":"function","function":{"name":"get_balance","arguments":"{\"customer_id\":\"K-318\"}"}}]},{"role":"tool","tool_call_id":"call_f9c5d8599f9f041b","content":"the balance is 764 euros"}],"tools":[{"type":"function","function":{"name":"find_customer","description":"Find a customer''s id from their email address.","parameters":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]}}},{"type":"function","function":{"name":"get_balance","description":"Get the balance of a customer''s account.","parameters":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]}}}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '1560'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha000e3252@dx1a2d3b230003877d90","id":"cha000e3252@dx1a2d3b230003877d90","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"The"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000e3252@dx1a2d3b230003877d90","id":"cha000e3252@dx1a2d3b230003877d90","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" account"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000e3252@dx1a2d3b230003877d90","id":"cha000e3252@dx1a2d3b230003877d90","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" balance"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000e3252@dx1a2d3b230003877d90","id":"cha000e3252@dx1a2d3b230003877d90","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" is"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000e3252@dx1a2d3b230003877d90","id":"cha000e3252@dx1a2d3b230003877d90","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" 764"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000e3252@dx1a2d3b230003877d90","id":"cha000e3252@dx1a2d3b230003877d90","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" euros"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000e3252@dx1a2d3b230003877d90","id":"cha000e3252@dx1a2d3b230003877d90","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"."},"index":0}],"usage":{"prompt_tokens":281,"completion_tokens":7,"total_tokens":288}}

        data: [DONE]

version: 1
