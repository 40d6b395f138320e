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
      - '684'
    body: '{"thinking":{"type":"disabled"},"keep_alive":true,"model":"spark-x","messages":[{"role":"user","content":"What is the account balance of ada@example.com?"}],"tools":[{"type":"function","function":{"name":"find_customer","description":"Find a customer''s id from their email address.","parameters":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]}}},{"type":"function","function":{"name":"get_balance","description":"Get the balance of a customer''s account.","parameters":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]}}}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '649'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha0004e3cd@dx1a2d3b23000f2c9e73","id":"cha0004e3cd@dx1a2d3b23000f2c9e73","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"","tool_calls":[{"index":0,"id":"call_wciuPoMUkGg0r8QVklfnUGvI","type":"function","function":{"arguments":"{\"email\":\"ada@example.com\"}","name":"find_customer"}}]},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0004e3cd@dx1a2d3b23000f2c9e73","id":"cha0004e3cd@dx1a2d3b23000f2c9e73","created":1798848000,"choices":[{"delta":{"role":"assistant"},"index":0}],"usage":{"prompt_tokens":146,"completion_tokens":16,"total_tokens":162}}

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
      - '974'
    body: '{"thinking":{"type":"disabled"},"keep_alive":true,"model":"spark-x","messages":[{"role":"user","content":"What is the account balance of ada@example.com?"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_wciuPoMUkGg0r8QVklfnUGvI","type":"function","function":{"name":"find_customer","arguments":"{\"email\":\"ada@example.com\"}"}}]},{"role":"tool","tool_call_id":"call_wciuPoMUkGg0r8QVklfnUGvI","content":"the customer id is K-318"}],"tools":[{"type":"function","function":{"name":"find_customer","description":"Find a customer''s id from their email address.","parameters":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]}}},{"type":"function","function":{"name":"get_balance","description":"Get the balance of a customer''s account.","parameters":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]}}}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '643'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha0006de63@dx1a2d3b2300005ecf12","id":"cha0006de63@dx1a2d3b2300005ecf12","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"","tool_calls":[{"index":0,"id":"call_B9VHGaPVqKkU65Dh6Ep1TJzc","type":"function","function":{"arguments":"{\"customer_id\":\"K-318\"}","name":"get_balance"}}]},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0006de63@dx1a2d3b2300005ecf12","id":"cha0006de63@dx1a2d3b2300005ecf12","created":1798848000,"choices":[{"delta":{"role":"assistant"},"index":0}],"usage":{"prompt_tokens":218,"completion_tokens":15,"total_tokens":233}}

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
      - '1258'
    body: '{"thinking":{"type":"disabled"},"keep_alive":true,"model":"spark-x","messages":[{"role":"user","content":"What is the account balance of ada@example.com?"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_wciuPoMUkGg0r8QVklfnUGvI","type":"function","function":{"name":"find_customer","arguments":"{\"email\":\"ada@example.com\"}"}}]},{"role":"tool","tool_call_id":"call_wciuPoMUkGg0r8QVklfnUGvI","content":"the customer id is K-318"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_B9VHGaPVqKkU65Dh6Ep1TJzc","type":"function","function":{"name":"get_balance","arguments":"{\"customer_id\":\"K-318\"}"}}]},{"role":"tool","tool_call_id":"call_B9VHGaPVqKkU65Dh6Ep1TJzc","content":"the balance is 764 euros"}],"tools":[{"type":"function","function":{"name":"find_customer","description":"Find a customer''s id from their email address.","parameters":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]}}},{"type":"function","function":{"name":"get_balance","description":"Get the balance of a customer''s account.","parameters":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]}}}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '1753'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha000674d7@dx1a2d3b23000d49fc69","id":"cha000674d7@dx1a2d3b23000d49fc69","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"The"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000674d7@dx1a2d3b23000d49fc69","id":"cha000674d7@dx1a2d3b23000d49fc69","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" account"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000674d7@dx1a2d3b23000d49fc69","id":"cha000674d7@dx1a2d3b23000d49fc69","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" balance"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000674d7@dx1a2d3b23000d49fc69","id":"cha000674d7@dx1a2d3b23000d49fc69","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" is"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000674d7@dx1a2d3b23000d49fc69","id":"cha000674d7@dx1a2d3b23000d49fc69","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" 764"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000674d7@dx1a2d3b23000d49fc69","id":"cha000674d7@dx1a2d3b23000d49fc69","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" euros"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000674d7@dx1a2d3b23000d49fc69","id":"cha000674d7@dx1a2d3b23000d49fc69","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"."},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000674d7@dx1a2d3b23000d49fc69","id":"cha000674d7@dx1a2d3b23000d49fc69","created":1798848001,"choices":[{"delta":{"role":"assistant"},"index":0}],"usage":{"prompt_tokens":289,"completion_tokens":7,"total_tokens":296}}

        data: [DONE]

version: 1
