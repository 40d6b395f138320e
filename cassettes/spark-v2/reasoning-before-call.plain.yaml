metadata:
  wireproof:
    format: 1
    evidence:
      grade: constructed
      sources:
      - https://www.xfyun.cn/doc/spark/X1http.html
      - https://github.com/liuyueyi/spring-ai-demo/blob/2481a67/docs/05.自定义大模型接入.md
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
      - '485'
    body: '{"thinking":{"type":"enabled"},"keep_alive":true,"model":"spark-x","messages":[{"role":"user","content":"A part''s code is \"J-\" followed by three times four. Work out the code, then look up its stock."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      Content-Length:
      - '408'
    body:
      string: "\n\
        \n\
        \n\
        {\"code\":0,\"message\":\"Success\",\"sid\":\"cha000a522b@dx1a2d3b23000a219ad2\",\"choices\":[{\"message\":{\"role\":\"assistant\",\"reasoning_content\":\"Three times four is twelve, so the code is J-12.\",\"tool_calls\":[{\"id\":\"call_70xgfEgTQSPt907HuKBVKhoV\",\"type\":\"function\",\"function\":{\"arguments\":\"{\\\"sku\\\":\\\"J-12\\\"}\",\"name\":\"get_stock\"}}]},\"index\":0}],\"usage\":{\"prompt_tokens\":96,\"completion_tokens\":27,\"total_tokens\":123}}"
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
      - '772'
    body: '{"thinking":{"type":"enabled"},"keep_alive":true,"model":"spark-x","messages":[{"role":"user","content":"A part''s code is \"J-\" followed by three times four. Work out the code, then look up its stock."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_70xgfEgTQSPt907HuKBVKhoV","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"J-12\"}"}}]},{"role":"tool","tool_call_id":"call_70xgfEgTQSPt907HuKBVKhoV","content":"86 units of J-12 are in the cold store"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      Content-Length:
      - '301'
    body:
      string: "\n\
        \n\
        \n\
        {\"code\":0,\"message\":\"Success\",\"sid\":\"cha000b8065@dx1a2d3b2300030f02c7\",\"choices\":[{\"message\":{\"role\":\"assistant\",\"reasoning_content\":\"The tool counted 86, so I can answer.\",\"content\":\"There are 86 units of J-12.\"},\"index\":0}],\"usage\":{\"prompt_tokens\":168,\"completion_tokens\":19,\"total_tokens\":187}}"
version: 1
