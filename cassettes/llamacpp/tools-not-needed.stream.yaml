metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:45211'
      model: stand-in
      server: llama.cpp b1-3c585b3
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:45211/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:45211'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '416'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Which planet is closest to the Sun?"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Keep-Alive:
      - 'timeout=5, max=100'
      Content-Type:
      - text/event-stream
      Server:
      - llama.cpp
      Access-Control-Allow-Origin:
      - ''
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899766,"id":"chatcmpl-cmH0eepi2ChN9So2DDTf5ccAN06VfJCM","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Mercur"}}],"created":1798899766,"id":"chatcmpl-cmH0eepi2ChN9So2DDTf5ccAN06VfJCM","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"y"}}],"created":1798899766,"id":"chatcmpl-cmH0eepi2ChN9So2DDTf5ccAN06VfJCM","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is closes"}}],"created":1798899766,"id":"chatcmpl-cmH0eepi2ChN9So2DDTf5ccAN06VfJCM","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"t to"}}],"created":1798899766,"id":"chatcmpl-cmH0eepi2ChN9So2DDTf5ccAN06VfJCM","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the Sun"}}],"created":1798899766,"id":"chatcmpl-cmH0eepi2ChN9So2DDTf5ccAN06VfJCM","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798899766,"id":"chatcmpl-cmH0eepi2ChN9So2DDTf5ccAN06VfJCM","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798899766,"id":"chatcmpl-cmH0eepi2ChN9So2DDTf5ccAN06VfJCM","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899766,"id":"chatcmpl-cmH0eepi2ChN9So2DDTf5ccAN06VfJCM","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":263,"total_tokens":270,"prompt_tokens_details":{"cached_tokens":262}},"timings":{"cache_n":262,"prompt_n":1,"prompt_ms":0.347,"prompt_per_token_ms":0.347,"prompt_per_second":2881.844380403458,"predicted_n":7,"predicted_ms":1.463,"predicted_per_token_ms":0.20900000000000002,"predicted_per_second":4784.688995215311}}

        data: [DONE]

    chunks: '493@5 234@5 243@5 237@5 241@5 234@5 764@6 14@6'
version: 1
