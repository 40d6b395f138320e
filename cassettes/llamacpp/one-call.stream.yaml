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
      - '421'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"How many units of part B-7 are in stock?"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899765,"id":"chatcmpl-oxN54hRvKW8mBr3nbLUWiSwCfKYu49dm","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"t4bRc1IsothDggd9FqVkytisdzimjSqO","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":"}}]}}],"created":1798899765,"id":"chatcmpl-oxN54hRvKW8mBr3nbLUWiSwCfKYu49dm","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"B"}}]}}],"created":1798899765,"id":"chatcmpl-oxN54hRvKW8mBr3nbLUWiSwCfKYu49dm","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"-7\""}}]}}],"created":1798899765,"id":"chatcmpl-oxN54hRvKW8mBr3nbLUWiSwCfKYu49dm","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798899765,"id":"chatcmpl-oxN54hRvKW8mBr3nbLUWiSwCfKYu49dm","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798899765,"id":"chatcmpl-oxN54hRvKW8mBr3nbLUWiSwCfKYu49dm","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899765,"id":"chatcmpl-oxN54hRvKW8mBr3nbLUWiSwCfKYu49dm","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":259,"total_tokens":269,"prompt_tokens_details":{"cached_tokens":258}},"timings":{"cache_n":258,"prompt_n":1,"prompt_ms":0.404,"prompt_per_token_ms":0.404,"prompt_per_second":2475.247524752475,"predicted_n":10,"predicted_ms":4.268,"predicted_per_token_ms":0.42679999999999996,"predicted_per_second":2343.017806935333}}

        data: [DONE]

    chunks: '254@5 361@6 278@6 279@6 276@7 772@8 14@8'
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
      - '709'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"How many units of part B-7 are in stock?"},{"role":"assistant","content":null,"tool_calls":[{"id":"t4bRc1IsothDggd9FqVkytisdzimjSqO","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"B-7\"}"}}]},{"role":"tool","tool_call_id":"t4bRc1IsothDggd9FqVkytisdzimjSqO","content":"42 units of B-7 are on shelf three"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899765,"id":"chatcmpl-0LzSJOZ8DUrR21hVShW5P8banhDkwn8y","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"There are 42"}}],"created":1798899765,"id":"chatcmpl-0LzSJOZ8DUrR21hVShW5P8banhDkwn8y","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" units of"}}],"created":1798899765,"id":"chatcmpl-0LzSJOZ8DUrR21hVShW5P8banhDkwn8y","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" B"}}],"created":1798899765,"id":"chatcmpl-0LzSJOZ8DUrR21hVShW5P8banhDkwn8y","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-7"}}],"created":1798899765,"id":"chatcmpl-0LzSJOZ8DUrR21hVShW5P8banhDkwn8y","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in stock"}}],"created":1798899765,"id":"chatcmpl-0LzSJOZ8DUrR21hVShW5P8banhDkwn8y","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798899765,"id":"chatcmpl-0LzSJOZ8DUrR21hVShW5P8banhDkwn8y","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798899765,"id":"chatcmpl-0LzSJOZ8DUrR21hVShW5P8banhDkwn8y","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899765,"id":"chatcmpl-0LzSJOZ8DUrR21hVShW5P8banhDkwn8y","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":313,"total_tokens":320,"prompt_tokens_details":{"cached_tokens":259}},"timings":{"cache_n":259,"prompt_n":54,"prompt_ms":4.418,"prompt_per_token_ms":0.08181481481481481,"prompt_per_second":12222.725215029424,"predicted_n":7,"predicted_ms":1.626,"predicted_per_token_ms":0.23228571428571426,"predicted_per_second":4305.043050430504}}

        data: [DONE]

    chunks: '499@10 242@10 235@10 235@10 242@10 234@11 780@11 14@11'
version: 1
