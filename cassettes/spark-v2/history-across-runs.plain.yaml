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
      - '444'
    body: '{"thinking":{"type":"disabled"},"keep_alive":true,"model":"spark-x","messages":[{"role":"user","content":"Look up part L-6 and tell me only the number of units."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      Content-Length:
      - '335'
    body:
      string: "\n\
        \n\
        \n\
        {\"code\":0,\"message\":\"Success\",\"sid\":\"cha00049722@dx1a2d3b23000f1bf572\",\"choices\":[{\"message\":{\"role\":\"assistant\",\"tool_calls\":[{\"id\":\"call_js03ml9HbENCw5o3pLBocbci\",\"type\":\"function\",\"function\":{\"arguments\":\"{\\\"sku\\\":\\\"L-6\\\"}\",\"name\":\"get_stock\"}}]},\"index\":0}],\"usage\":{\"prompt_tokens\":85,\"completion_tokens\":12,\"total_tokens\":97}}"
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
      - '732'
    body: '{"thinking":{"type":"disabled"},"keep_alive":true,"model":"spark-x","messages":[{"role":"user","content":"Look up part L-6 and tell me only the number of units."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_js03ml9HbENCw5o3pLBocbci","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"L-6\"}"}}]},{"role":"tool","tool_call_id":"call_js03ml9HbENCw5o3pLBocbci","content":"73 units of L-6 are in the Juniper aisle"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      Content-Length:
      - '215'
    body:
      string: "\n\
        \n\
        \n\
        {\"code\":0,\"message\":\"Success\",\"sid\":\"cha000dc8ad@dx1a2d3b2300008a0062\",\"choices\":[{\"message\":{\"role\":\"assistant\",\"content\":\"73\"},\"index\":0}],\"usage\":{\"prompt_tokens\":157,\"completion_tokens\":1,\"total_tokens\":158}}"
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
      - '850'
    body: '{"thinking":{"type":"disabled"},"keep_alive":true,"model":"spark-x","messages":[{"role":"user","content":"Look up part L-6 and tell me only the number of units."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_js03ml9HbENCw5o3pLBocbci","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"L-6\"}"}}]},{"role":"tool","tool_call_id":"call_js03ml9HbENCw5o3pLBocbci","content":"73 units of L-6 are in the Juniper aisle"},{"role":"assistant","content":"73"},{"role":"user","content":"Without looking it up again, which aisle was that in?"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      Content-Length:
      - '241'
    body:
      string: "\n\
        \n\
        \n\
        {\"code\":0,\"message\":\"Success\",\"sid\":\"cha000aa915@dx1a2d3b23000da05ecc\",\"choices\":[{\"message\":{\"role\":\"assistant\",\"content\":\"It was in the Juniper aisle.\"},\"index\":0}],\"usage\":{\"prompt_tokens\":187,\"completion_tokens\":7,\"total_tokens\":194}}"
version: 1
