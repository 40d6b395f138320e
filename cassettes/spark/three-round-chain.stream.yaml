metadata:
  wireproof:
    format: 1
    evidence:
      grade: constructed
      sources:
      - https://github.com/nimiplatform/nimi/blob/38e5e02/runtime/internal/capabilitydriver/spark_text.go
      - https://www.xfyun.cn/doc/spark/X1http.html
      - https://github.com/eosphoros-ai/DB-GPT/blob/651fc13/packages/dbgpt-core/src/dbgpt/model/proxy/llms/spark.py
      - https://github.com/lobehub/lobehub/blob/469da37/packages/model-runtime/src/core/streams/spark.ts
      note: 'Not captured: the words, ids and token counts are made up. Inferred: the envelope and the missing finish reason, from an adapter''s code and captures of /v1. Inferred: calls come whole, in a list with ids, as adapters read them. The id''s form is made up.'
interactions:
- request:
    method: POST
    uri: https://spark-api-open.xf-yun.com/x2/chat/completions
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
      - '666'
    body: '{"thinking":{"type":"disabled"},"model":"spark-x","messages":[{"role":"user","content":"What is the account balance of ada@example.com?"}],"tools":[{"type":"function","function":{"name":"find_customer","description":"Find a customer''s id from their email address.","parameters":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]}}},{"type":"function","function":{"name":"get_balance","description":"Get the balance of a customer''s account.","parameters":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]}}}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '456'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha000d3423@dx1a2d3b230009c6e656","id":"cha000d3423@dx1a2d3b230009c6e656","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"","tool_calls":[{"index":0,"id":"call_UCbuIUAMarsBTm06JpTAtH2i","type":"function","function":{"arguments":"{\"email\":\"ada@example.com\"}","name":"find_customer"}}]},"index":0}],"usage":{"prompt_tokens":146,"completion_tokens":16,"total_tokens":162}}

        data: [DONE]

- request:
    method: POST
    uri: https://spark-api-open.xf-yun.com/x2/chat/completions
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
      - '956'
    body: '{"thinking":{"type":"disabled"},"model":"spark-x","messages":[{"role":"user","content":"What is the account balance of ada@example.com?"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_UCbuIUAMarsBTm06JpTAtH2i","type":"function","function":{"name":"find_customer","arguments":"{\"email\":\"ada@example.com\"}"}}]},{"role":"tool","tool_call_id":"call_UCbuIUAMarsBTm06JpTAtH2i","content":"the customer id is K-318"}],"tools":[{"type":"function","function":{"name":"find_customer","description":"Find a customer''s id from their email address.","parameters":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]}}},{"type":"function","function":{"name":"get_balance","description":"Get the balance of a customer''s account.","parameters":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]}}}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '450'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha0008bbfd@dx1a2d3b230002296e7f","id":"cha0008bbfd@dx1a2d3b230002296e7f","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"","tool_calls":[{"index":0,"id":"call_oKM4JlnX1rWaL0dfKIJam2fG","type":"function","function":{"arguments":"{\"customer_id\":\"K-318\"}","name":"get_balance"}}]},"index":0}],"usage":{"prompt_tokens":218,"completion_tokens":15,"total_tokens":233}}

        data: [DONE]

- request:
    method: POST
    uri: https://spark-api-open.xf-yun.com/x2/chat/completions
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
      - '1240'
    body: '{"thinking":{"type":"disabled"},"model":"spark-x","messages":[{"role":"user","content":"What is the account balance of ada@example.com?"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_UCbuIUAMarsBTm06JpTAtH2i","type":"function","function":{"name":"find_customer","arguments":"{\"email\":\"ada@example.com\"}"}}]},{"role":"tool","tool_call_id":"call_UCbuIUAMarsBTm06JpTAtH2i","content":"the customer id is K-318"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_oKM4JlnX1rWaL0dfKIJam2fG","type":"function","function":{"name":"get_balance","arguments":"{\"customer_id\":\"K-318\"}"}}]},{"role":"tool","tool_call_id":"call_oKM4JlnX1rWaL0dfKIJam2fG","content":"the balance is 764 euros"}],"tools":[{"type":"function","function":{"name":"find_customer","description":"Find a customer''s id from their email address.","parameters":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]}}},{"type":"function","function":{"name":"get_balance","description":"Get the balance of a customer''s account.","parameters":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]}}}],"stream":true}'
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
        data: {"code":0,"message":"Success","sid":"cha000dd574@dx1a2d3b23000ba8c7c6","id":"cha000dd574@dx1a2d3b23000ba8c7c6","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"The"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000dd574@dx1a2d3b23000ba8c7c6","id":"cha000dd574@dx1a2d3b23000ba8c7c6","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" account"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000dd574@dx1a2d3b23000ba8c7c6","id":"cha000dd574@dx1a2d3b23000ba8c7c6","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" balance"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000dd574@dx1a2d3b23000ba8c7c6","id":"cha000dd574@dx1a2d3b23000ba8c7c6","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" is"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000dd574@dx1a2d3b23000ba8c7c6","id":"cha000dd574@dx1a2d3b23000ba8c7c6","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" 764"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000dd574@dx1a2d3b23000ba8c7c6","id":"cha000dd574@dx1a2d3b23000ba8c7c6","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" euros"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000dd574@dx1a2d3b23000ba8c7c6","id":"cha000dd574@dx1a2d3b23000ba8c7c6","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"."},"index":0}],"usage":{"prompt_tokens":289,"completion_tokens":7,"total_tokens":296}}

        data: [DONE]

version: 1
