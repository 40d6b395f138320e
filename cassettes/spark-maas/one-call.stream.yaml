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
      - '424'
    body: '{"model":"xdeepseekr1","messages":[{"role":"user","content":"How many units of part B-7 are in stock?"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '762'
    body:
      string: |+
        data: {"id":"cht000cf92e@dx1a2d3b23000a54f453","object":"chat.completion.chunk","created":1798848000,"model":"xdeepseekr1","choices":[{"index":0,"delta":{"content":"","reasoning_content":"","plugins_content":null,"tool_calls":[{"index":0,"id":"call_bWOTe7eosRFIWYgGWcMDyP33","type":"function","function":{"arguments":"{\"sku\":\"B-7\"}","name":"get_stock"}}]}}],"usage":{"prompt_tokens":0,"completion_tokens":0,"total_tokens":0}}

        data: {"id":"cht000cf92e@dx1a2d3b23000a54f453","object":"chat.completion.chunk","created":1798848000,"model":"xdeepseekr1","choices":[{"index":0,"delta":{"content":"","reasoning_content":"","plugins_content":null},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":82,"completion_tokens":12,"total_tokens":94}}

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
      - '706'
    body: '{"model":"xdeepseekr1","messages":[{"role":"user","content":"How many units of part B-7 are in stock?"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_bWOTe7eosRFIWYgGWcMDyP33","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"B-7\"}"}}]},{"role":"tool","tool_call_id":"call_bWOTe7eosRFIWYgGWcMDyP33","content":"42 units of B-7 are on shelf three"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '3212'
    body:
      string: |+
        data: {"id":"cht000cf2f6@dx1a2d3b230006b54a89","object":"chat.completion.chunk","created":1798848000,"model":"xdeepseekr1","choices":[{"index":0,"delta":{"content":"There","reasoning_content":"","plugins_content":null}}],"usage":{"prompt_tokens":0,"completion_tokens":0,"total_tokens":0}}

        data: {"id":"cht000cf2f6@dx1a2d3b230006b54a89","object":"chat.completion.chunk","created":1798848000,"model":"xdeepseekr1","choices":[{"index":0,"delta":{"content":" are","reasoning_content":"","plugins_content":null}}],"usage":{"prompt_tokens":0,"completion_tokens":0,"total_tokens":0}}

        data: {"id":"cht000cf2f6@dx1a2d3b230006b54a89","object":"chat.completion.chunk","created":1798848000,"model":"xdeepseekr1","choices":[{"index":0,"delta":{"content":" 42","reasoning_content":"","plugins_content":null}}],"usage":{"prompt_tokens":0,"completion_tokens":0,"total_tokens":0}}

        data: {"id":"cht000cf2f6@dx1a2d3b230006b54a89","object":"chat.completion.chunk","created":1798848000,"model":"xdeepseekr1","choices":[{"index":0,"delta":{"content":" units","reasoning_content":"","plugins_content":null}}],"usage":{"prompt_tokens":0,"completion_tokens":0,"total_tokens":0}}

        data: {"id":"cht000cf2f6@dx1a2d3b230006b54a89","object":"chat.completion.chunk","created":1798848000,"model":"xdeepseekr1","choices":[{"index":0,"delta":{"content":" of","reasoning_content":"","plugins_content":null}}],"usage":{"prompt_tokens":0,"completion_tokens":0,"total_tokens":0}}

        data: {"id":"cht000cf2f6@dx1a2d3b230006b54a89","object":"chat.completion.chunk","created":1798848000,"model":"xdeepseekr1","choices":[{"index":0,"delta":{"content":" B","reasoning_content":"","plugins_content":null}}],"usage":{"prompt_tokens":0,"completion_tokens":0,"total_tokens":0}}

        data: {"id":"cht000cf2f6@dx1a2d3b230006b54a89","object":"chat.completion.chunk","created":1798848000,"model":"xdeepseekr1","choices":[{"index":0,"delta":{"content":"-7","reasoning_content":"","plugins_content":null}}],"usage":{"prompt_tokens":0,"completion_tokens":0,"total_tokens":0}}

        data: {"id":"cht000cf2f6@dx1a2d3b230006b54a89","object":"chat.completion.chunk","created":1798848000,"model":"xdeepseekr1","choices":[{"index":0,"delta":{"content":" in","reasoning_content":"","plugins_content":null}}],"usage":{"prompt_tokens":0,"completion_tokens":0,"total_tokens":0}}

        data: {"id":"cht000cf2f6@dx1a2d3b230006b54a89","object":"chat.completion.chunk","created":1798848000,"model":"xdeepseekr1","choices":[{"index":0,"delta":{"content":" stock","reasoning_content":"","plugins_content":null}}],"usage":{"prompt_tokens":0,"completion_tokens":0,"total_tokens":0}}

        data: {"id":"cht000cf2f6@dx1a2d3b230006b54a89","object":"chat.completion.chunk","created":1798848000,"model":"xdeepseekr1","choices":[{"index":0,"delta":{"content":".","reasoning_content":"","plugins_content":null}}],"usage":{"prompt_tokens":0,"completion_tokens":0,"total_tokens":0}}

        data: {"id":"cht000cf2f6@dx1a2d3b230006b54a89","object":"chat.completion.chunk","created":1798848000,"model":"xdeepseekr1","choices":[{"index":0,"delta":{"content":"","reasoning_content":"","plugins_content":null},"finish_reason":"stop"}],"usage":{"prompt_tokens":152,"completion_tokens":10,"total_tokens":162}}

        data: [DONE]

version: 1
