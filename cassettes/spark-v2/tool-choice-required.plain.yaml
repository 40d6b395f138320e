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
      - '426'
    body: '{"thinking":{"type":"disabled"},"keep_alive":true,"model":"spark-x","messages":[{"role":"user","content":"Good morning, I hope you are well."}],"tools":[{"type":"function","function":{"name":"log_message","description":"Write the user''s message to the log.","parameters":{"type":"object","properties":{"message":{"type":"string","description":"The message"}},"required":["message"]}}}],"tool_choice":"required","stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      Content-Length:
      - '350'
    body:
      string: "\n\
        \n\
        \n\
        {\"code\":0,\"message\":\"Success\",\"sid\":\"cha0007809e@dx1a2d3b23000c9a8eb5\",\"choices\":[{\"message\":{\"role\":\"assistant\",\"tool_calls\":[{\"id\":\"call_4hZ2DeVCgcfQyfFirRGz0Ozr\",\"type\":\"function\",\"function\":{\"arguments\":\"{\\\"message\\\":\\\"Good morning\\\"}\",\"name\":\"log_message\"}}]},\"index\":0}],\"usage\":{\"prompt_tokens\":75,\"completion_tokens\":13,\"total_tokens\":88}}"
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
      - '693'
    body: '{"thinking":{"type":"disabled"},"keep_alive":true,"model":"spark-x","messages":[{"role":"user","content":"Good morning, I hope you are well."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_4hZ2DeVCgcfQyfFirRGz0Ozr","type":"function","function":{"name":"log_message","arguments":"{\"message\":\"Good morning\"}"}}]},{"role":"tool","tool_call_id":"call_4hZ2DeVCgcfQyfFirRGz0Ozr","content":"the message is now in the log"}],"tools":[{"type":"function","function":{"name":"log_message","description":"Write the user''s message to the log.","parameters":{"type":"object","properties":{"message":{"type":"string","description":"The message"}},"required":["message"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      Content-Length:
      - '254'
    body:
      string: "\n\
        \n\
        \n\
        {\"code\":0,\"message\":\"Success\",\"sid\":\"cha00006063@dx1a2d3b23000d7fb0cc\",\"choices\":[{\"message\":{\"role\":\"assistant\",\"content\":\"Good morning! I have logged your message.\"},\"index\":0}],\"usage\":{\"prompt_tokens\":148,\"completion_tokens\":9,\"total_tokens\":157}}"
version: 1
