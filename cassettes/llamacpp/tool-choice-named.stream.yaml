metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:46615'
      model: stand-in
      server: llama.cpp b1-3c585b3
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:46615/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:46615'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '731'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"How many of part F-2 do we have left?"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}},{"type":"function","function":{"name":"describe_part","description":"Get a part''s entry in the catalogue.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"tool_choice":{"type":"function","function":{"name":"describe_part"}},"stream":true,"stream_options":{"include_usage":true}}'
  response:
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899535,"id":"chatcmpl-ORtLoShm27DyMjQg0qDesVUphf0cWX0k","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"JszgDO4LuGBFj7JZm56NG2boJOpWr9ZZ","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":"}}]}}],"created":1798899535,"id":"chatcmpl-ORtLoShm27DyMjQg0qDesVUphf0cWX0k","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"F"}}]}}],"created":1798899535,"id":"chatcmpl-ORtLoShm27DyMjQg0qDesVUphf0cWX0k","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"-2\""}}]}}],"created":1798899535,"id":"chatcmpl-ORtLoShm27DyMjQg0qDesVUphf0cWX0k","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798899535,"id":"chatcmpl-ORtLoShm27DyMjQg0qDesVUphf0cWX0k","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798899535,"id":"chatcmpl-ORtLoShm27DyMjQg0qDesVUphf0cWX0k","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899535,"id":"chatcmpl-ORtLoShm27DyMjQg0qDesVUphf0cWX0k","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":433,"total_tokens":441,"prompt_tokens_details":{"cached_tokens":432}},"timings":{"cache_n":432,"prompt_n":1,"prompt_ms":0.418,"prompt_per_token_ms":0.418,"prompt_per_second":2392.3444976076557,"predicted_n":8,"predicted_ms":2.088,"predicted_per_token_ms":0.261,"predicted_per_second":3831.417624521073}}

        data: [DONE]

    chunks: '254@9 361@9 278@9 279@9 276@10 757@10 14@11'
    status:
      message: OK
      code: 200
- request:
    method: POST
    uri: http://127.0.0.1:46615/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:46615'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '960'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"How many of part F-2 do we have left?"},{"role":"assistant","content":null,"tool_calls":[{"id":"JszgDO4LuGBFj7JZm56NG2boJOpWr9ZZ","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"F-2\"}"}}]},{"role":"tool","tool_call_id":"JszgDO4LuGBFj7JZm56NG2boJOpWr9ZZ","content":"Error: nothing was found for these arguments."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}},{"type":"function","function":{"name":"describe_part","description":"Get a part''s entry in the catalogue.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899535,"id":"chatcmpl-8V1XsFc408GPUCLsB6X1Rg5UqR8Lb16X","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Sorry"}}],"created":1798899535,"id":"chatcmpl-8V1XsFc408GPUCLsB6X1Rg5UqR8Lb16X","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":", the"}}],"created":1798899535,"id":"chatcmpl-8V1XsFc408GPUCLsB6X1Rg5UqR8Lb16X","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lookup"}}],"created":1798899535,"id":"chatcmpl-8V1XsFc408GPUCLsB6X1Rg5UqR8Lb16X","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" found"}}],"created":1798899535,"id":"chatcmpl-8V1XsFc408GPUCLsB6X1Rg5UqR8Lb16X","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" nothin"}}],"created":1798899535,"id":"chatcmpl-8V1XsFc408GPUCLsB6X1Rg5UqR8Lb16X","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"g"}}],"created":1798899535,"id":"chatcmpl-8V1XsFc408GPUCLsB6X1Rg5UqR8Lb16X","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798899535,"id":"chatcmpl-8V1XsFc408GPUCLsB6X1Rg5UqR8Lb16X","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798899535,"id":"chatcmpl-8V1XsFc408GPUCLsB6X1Rg5UqR8Lb16X","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899535,"id":"chatcmpl-8V1XsFc408GPUCLsB6X1Rg5UqR8Lb16X","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":491,"total_tokens":499,"prompt_tokens_details":{"cached_tokens":433}},"timings":{"cache_n":433,"prompt_n":58,"prompt_ms":11.148,"prompt_per_token_ms":0.19220689655172413,"prompt_per_second":5202.726946537496,"predicted_n":8,"predicted_ms":2.685,"predicted_per_token_ms":0.335625,"predicted_per_second":2979.5158286778396}}

        data: [DONE]

    chunks: '492@20 238@21 240@21 239@21 240@21 234@21 234@21 770@21 14@21'
    status:
      message: OK
      code: 200
version: 1
