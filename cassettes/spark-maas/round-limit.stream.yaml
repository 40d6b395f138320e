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
      - '455'
    body: '{"model":"xdeepseekr1","messages":[{"role":"user","content":"Read the log from the cursor \"start\", one page at a time, until you reach its last page."}],"tools":[{"type":"function","function":{"name":"read_page","description":"Read one page of the log.","parameters":{"type":"object","properties":{"cursor":{"type":"string","description":"The cursor of the page to read"}},"required":["cursor"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '768'
    body:
      string: |+
        data: {"id":"cht00017725@dx1a2d3b2300020c0cc9","object":"chat.completion.chunk","created":1798848000,"model":"xdeepseekr1","choices":[{"index":0,"delta":{"content":"","reasoning_content":"","plugins_content":null,"tool_calls":[{"index":0,"id":"call_BcKE5b5wsTC5aNAGvbavS1PE","type":"function","function":{"arguments":"{\"cursor\":\"start\"}","name":"read_page"}}]}}],"usage":{"prompt_tokens":0,"completion_tokens":0,"total_tokens":0}}

        data: {"id":"cht00017725@dx1a2d3b2300020c0cc9","object":"chat.completion.chunk","created":1798848000,"model":"xdeepseekr1","choices":[{"index":0,"delta":{"content":"","reasoning_content":"","plugins_content":null},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":90,"completion_tokens":12,"total_tokens":102}}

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
      - '743'
    body: '{"model":"xdeepseekr1","messages":[{"role":"user","content":"Read the log from the cursor \"start\", one page at a time, until you reach its last page."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_BcKE5b5wsTC5aNAGvbavS1PE","type":"function","function":{"name":"read_page","arguments":"{\"cursor\":\"start\"}"}}]},{"role":"tool","tool_call_id":"call_BcKE5b5wsTC5aNAGvbavS1PE","content":"nothing here, the next cursor is q7"}],"tools":[{"type":"function","function":{"name":"read_page","description":"Read one page of the log.","parameters":{"type":"object","properties":{"cursor":{"type":"string","description":"The cursor of the page to read"}},"required":["cursor"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '766'
    body:
      string: |+
        data: {"id":"cht000e4370@dx1a2d3b230009421e20","object":"chat.completion.chunk","created":1798848000,"model":"xdeepseekr1","choices":[{"index":0,"delta":{"content":"","reasoning_content":"","plugins_content":null,"tool_calls":[{"index":0,"id":"call_beeEv4ii4dQDcvNYv8l2Cw1L","type":"function","function":{"arguments":"{\"cursor\":\"q7\"}","name":"read_page"}}]}}],"usage":{"prompt_tokens":0,"completion_tokens":0,"total_tokens":0}}

        data: {"id":"cht000e4370@dx1a2d3b230009421e20","object":"chat.completion.chunk","created":1798848000,"model":"xdeepseekr1","choices":[{"index":0,"delta":{"content":"","reasoning_content":"","plugins_content":null},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":162,"completion_tokens":12,"total_tokens":174}}

        data: [DONE]

version: 1
