metadata:
  wireproof:
    format: 1
    evidence:
      grade: constructed
      sources:
      - https://github.com/iFLYTEK-OP/websdk-java/blob/15ca7bb/doc/spark/maasapi.md
      note: 'Not captured: the words, ids and token counts are made up. Inferred: the last chunk, which the vendor''s sample leaves out and its demo reads. Inferred: calls have OpenAI''s form. The sources show none.'
interactions:
- request:
    method: POST
    uri: https://maas-api.cn-huabei-1.xf-yun.com/v1/chat/completions
    headers:
      Host:
      - maas-api.cn-huabei-1.xf-yun.com
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '360'
    body: '{"model":"xdeepseekr1","messages":[{"role":"user","content":"How many tickets are in the support queue right now?"}],"tools":[{"type":"function","function":{"name":"get_queue_length","description":"Count the tickets that are waiting in the support queue.","parameters":{"type":"object","properties":{}}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '753'
    body:
      string: |+
        data: {"id":"cht000005a1@dx1a2d3b23000f3e310a","object":"chat.completion.chunk","created":1798848000,"model":"xdeepseekr1","choices":[{"index":0,"delta":{"content":"","reasoning_content":"","plugins_content":null,"tool_calls":[{"index":0,"id":"call_TKbupNzzvRxXRMGbtCRHnC9M","type":"function","function":{"arguments":"{}","name":"get_queue_length"}}]}}],"usage":{"prompt_tokens":0,"completion_tokens":0,"total_tokens":0}}

        data: {"id":"cht000005a1@dx1a2d3b23000f3e310a","object":"chat.completion.chunk","created":1798848000,"model":"xdeepseekr1","choices":[{"index":0,"delta":{"content":"","reasoning_content":"","plugins_content":null},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":66,"completion_tokens":9,"total_tokens":75}}

        data: [DONE]

- request:
    method: POST
    uri: https://maas-api.cn-huabei-1.xf-yun.com/v1/chat/completions
    headers:
      Host:
      - maas-api.cn-huabei-1.xf-yun.com
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '622'
    body: '{"model":"xdeepseekr1","messages":[{"role":"user","content":"How many tickets are in the support queue right now?"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_TKbupNzzvRxXRMGbtCRHnC9M","type":"function","function":{"name":"get_queue_length","arguments":"{}"}}]},{"role":"tool","tool_call_id":"call_TKbupNzzvRxXRMGbtCRHnC9M","content":"17 tickets are waiting"}],"tools":[{"type":"function","function":{"name":"get_queue_length","description":"Count the tickets that are waiting in the support queue.","parameters":{"type":"object","properties":{}}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '2063'
    body:
      string: |+
        data: {"id":"cht00051fd0@dx1a2d3b23000775d3a9","object":"chat.completion.chunk","created":1798848000,"model":"xdeepseekr1","choices":[{"index":0,"delta":{"content":"The","reasoning_content":"","plugins_content":null}}],"usage":{"prompt_tokens":0,"completion_tokens":0,"total_tokens":0}}

        data: {"id":"cht00051fd0@dx1a2d3b23000775d3a9","object":"chat.completion.chunk","created":1798848000,"model":"xdeepseekr1","choices":[{"index":0,"delta":{"content":" queue","reasoning_content":"","plugins_content":null}}],"usage":{"prompt_tokens":0,"completion_tokens":0,"total_tokens":0}}

        data: {"id":"cht00051fd0@dx1a2d3b23000775d3a9","object":"chat.completion.chunk","created":1798848000,"model":"xdeepseekr1","choices":[{"index":0,"delta":{"content":" holds","reasoning_content":"","plugins_content":null}}],"usage":{"prompt_tokens":0,"completion_tokens":0,"total_tokens":0}}

        data: {"id":"cht00051fd0@dx1a2d3b23000775d3a9","object":"chat.completion.chunk","created":1798848000,"model":"xdeepseekr1","choices":[{"index":0,"delta":{"content":" 17","reasoning_content":"","plugins_content":null}}],"usage":{"prompt_tokens":0,"completion_tokens":0,"total_tokens":0}}

        data: {"id":"cht00051fd0@dx1a2d3b23000775d3a9","object":"chat.completion.chunk","created":1798848000,"model":"xdeepseekr1","choices":[{"index":0,"delta":{"content":" tickets","reasoning_content":"","plugins_content":null}}],"usage":{"prompt_tokens":0,"completion_tokens":0,"total_tokens":0}}

        data: {"id":"cht00051fd0@dx1a2d3b23000775d3a9","object":"chat.completion.chunk","created":1798848000,"model":"xdeepseekr1","choices":[{"index":0,"delta":{"content":".","reasoning_content":"","plugins_content":null}}],"usage":{"prompt_tokens":0,"completion_tokens":0,"total_tokens":0}}

        data: {"id":"cht00051fd0@dx1a2d3b23000775d3a9","object":"chat.completion.chunk","created":1798848000,"model":"xdeepseekr1","choices":[{"index":0,"delta":{"content":"","reasoning_content":"","plugins_content":null},"finish_reason":"stop"}],"usage":{"prompt_tokens":131,"completion_tokens":6,"total_tokens":137}}

        data: [DONE]

version: 1
