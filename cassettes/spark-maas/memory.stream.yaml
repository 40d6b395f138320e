metadata:
  wireproof:
    format: 1
    evidence:
      grade: constructed
      sources:
      - https://github.com/iFLYTEK-OP/websdk-java/blob/15ca7bb/doc/spark/maasapi.md
      note: 'Not captured: the words, ids and token counts are made up. Inferred: the last chunk, which the vendor''s sample leaves out and its demo reads.'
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
      - '174'
    body: '{"model":"xdeepseekr1","messages":[{"role":"user","content":"My cat is called Biscuit. Please just acknowledge that."}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '2350'
    body:
      string: |+
        data: {"id":"cht0007faf0@dx1a2d3b23000f331fb6","object":"chat.completion.chunk","created":1798848000,"model":"xdeepseekr1","choices":[{"index":0,"delta":{"content":"Understood","reasoning_content":"","plugins_content":null}}],"usage":{"prompt_tokens":0,"completion_tokens":0,"total_tokens":0}}

        data: {"id":"cht0007faf0@dx1a2d3b23000f331fb6","object":"chat.completion.chunk","created":1798848000,"model":"xdeepseekr1","choices":[{"index":0,"delta":{"content":", ","reasoning_content":"","plugins_content":null}}],"usage":{"prompt_tokens":0,"completion_tokens":0,"total_tokens":0}}

        data: {"id":"cht0007faf0@dx1a2d3b23000f331fb6","object":"chat.completion.chunk","created":1798848000,"model":"xdeepseekr1","choices":[{"index":0,"delta":{"content":"I","reasoning_content":"","plugins_content":null}}],"usage":{"prompt_tokens":0,"completion_tokens":0,"total_tokens":0}}

        data: {"id":"cht0007faf0@dx1a2d3b23000f331fb6","object":"chat.completion.chunk","created":1798848000,"model":"xdeepseekr1","choices":[{"index":0,"delta":{"content":" will","reasoning_content":"","plugins_content":null}}],"usage":{"prompt_tokens":0,"completion_tokens":0,"total_tokens":0}}

        data: {"id":"cht0007faf0@dx1a2d3b23000f331fb6","object":"chat.completion.chunk","created":1798848000,"model":"xdeepseekr1","choices":[{"index":0,"delta":{"content":" remember","reasoning_content":"","plugins_content":null}}],"usage":{"prompt_tokens":0,"completion_tokens":0,"total_tokens":0}}

        data: {"id":"cht0007faf0@dx1a2d3b23000f331fb6","object":"chat.completion.chunk","created":1798848000,"model":"xdeepseekr1","choices":[{"index":0,"delta":{"content":" it","reasoning_content":"","plugins_content":null}}],"usage":{"prompt_tokens":0,"completion_tokens":0,"total_tokens":0}}

        data: {"id":"cht0007faf0@dx1a2d3b23000f331fb6","object":"chat.completion.chunk","created":1798848000,"model":"xdeepseekr1","choices":[{"index":0,"delta":{"content":".","reasoning_content":"","plugins_content":null}}],"usage":{"prompt_tokens":0,"completion_tokens":0,"total_tokens":0}}

        data: {"id":"cht0007faf0@dx1a2d3b23000f331fb6","object":"chat.completion.chunk","created":1798848000,"model":"xdeepseekr1","choices":[{"index":0,"delta":{"content":"","reasoning_content":"","plugins_content":null},"finish_reason":"stop"}],"usage":{"prompt_tokens":23,"completion_tokens":7,"total_tokens":30}}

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
      - '295'
    body: '{"model":"xdeepseekr1","messages":[{"role":"user","content":"My cat is called Biscuit. Please just acknowledge that."},{"role":"assistant","content":"Understood, I will remember it."},{"role":"user","content":"What is the name of my cat?"}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '2061'
    body:
      string: |+
        data: {"id":"cht00046a8e@dx1a2d3b23000b618b94","object":"chat.completion.chunk","created":1798848000,"model":"xdeepseekr1","choices":[{"index":0,"delta":{"content":"Your","reasoning_content":"","plugins_content":null}}],"usage":{"prompt_tokens":0,"completion_tokens":0,"total_tokens":0}}

        data: {"id":"cht00046a8e@dx1a2d3b23000b618b94","object":"chat.completion.chunk","created":1798848000,"model":"xdeepseekr1","choices":[{"index":0,"delta":{"content":" cat","reasoning_content":"","plugins_content":null}}],"usage":{"prompt_tokens":0,"completion_tokens":0,"total_tokens":0}}

        data: {"id":"cht00046a8e@dx1a2d3b23000b618b94","object":"chat.completion.chunk","created":1798848000,"model":"xdeepseekr1","choices":[{"index":0,"delta":{"content":" is","reasoning_content":"","plugins_content":null}}],"usage":{"prompt_tokens":0,"completion_tokens":0,"total_tokens":0}}

        data: {"id":"cht00046a8e@dx1a2d3b23000b618b94","object":"chat.completion.chunk","created":1798848000,"model":"xdeepseekr1","choices":[{"index":0,"delta":{"content":" called","reasoning_content":"","plugins_content":null}}],"usage":{"prompt_tokens":0,"completion_tokens":0,"total_tokens":0}}

        data: {"id":"cht00046a8e@dx1a2d3b23000b618b94","object":"chat.completion.chunk","created":1798848000,"model":"xdeepseekr1","choices":[{"index":0,"delta":{"content":" Biscuit","reasoning_content":"","plugins_content":null}}],"usage":{"prompt_tokens":0,"completion_tokens":0,"total_tokens":0}}

        data: {"id":"cht00046a8e@dx1a2d3b23000b618b94","object":"chat.completion.chunk","created":1798848000,"model":"xdeepseekr1","choices":[{"index":0,"delta":{"content":".","reasoning_content":"","plugins_content":null}}],"usage":{"prompt_tokens":0,"completion_tokens":0,"total_tokens":0}}

        data: {"id":"cht00046a8e@dx1a2d3b23000b618b94","object":"chat.completion.chunk","created":1798848000,"model":"xdeepseekr1","choices":[{"index":0,"delta":{"content":"","reasoning_content":"","plugins_content":null},"finish_reason":"stop"}],"usage":{"prompt_tokens":53,"completion_tokens":6,"total_tokens":59}}

        data: [DONE]

version: 1
