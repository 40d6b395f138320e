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
      - '731'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"How many of part F-2 do we have left?"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}},{"type":"function","function":{"name":"describe_part","description":"Get a part''s entry in the catalogue.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"tool_choice":{"type":"function","function":{"name":"describe_part"}},"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899766,"id":"chatcmpl-kBVdvl9vLHN92jAmHOcBRRiLlCQNqjda","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"hqvo8v0Yc9utrK2xjjZpBmCpbIgy6iIo","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":"}}]}}],"created":1798899766,"id":"chatcmpl-kBVdvl9vLHN92jAmHOcBRRiLlCQNqjda","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"F"}}]}}],"created":1798899766,"id":"chatcmpl-kBVdvl9vLHN92jAmHOcBRRiLlCQNqjda","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"-2\""}}]}}],"created":1798899766,"id":"chatcmpl-kBVdvl9vLHN92jAmHOcBRRiLlCQNqjda","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798899766,"id":"chatcmpl-kBVdvl9vLHN92jAmHOcBRRiLlCQNqjda","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798899766,"id":"chatcmpl-kBVdvl9vLHN92jAmHOcBRRiLlCQNqjda","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899766,"id":"chatcmpl-kBVdvl9vLHN92jAmHOcBRRiLlCQNqjda","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":433,"total_tokens":441,"prompt_tokens_details":{"cached_tokens":432}},"timings":{"cache_n":432,"prompt_n":1,"prompt_ms":0.465,"prompt_per_token_ms":0.465,"prompt_per_second":2150.537634408602,"predicted_n":8,"predicted_ms":4.368,"predicted_per_token_ms":0.546,"predicted_per_second":1831.5018315018315}}

        data: [DONE]

    chunks: '254@4 361@5 278@6 279@6 276@7 757@8 14@8'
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
      - '960'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"How many of part F-2 do we have left?"},{"role":"assistant","content":null,"tool_calls":[{"id":"hqvo8v0Yc9utrK2xjjZpBmCpbIgy6iIo","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"F-2\"}"}}]},{"role":"tool","tool_call_id":"hqvo8v0Yc9utrK2xjjZpBmCpbIgy6iIo","content":"Error: nothing was found for these arguments."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}},{"type":"function","function":{"name":"describe_part","description":"Get a part''s entry in the catalogue.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899766,"id":"chatcmpl-4nprY6GNf9nZ9fOagng5eoWSHr5YirbH","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Sorry"}}],"created":1798899766,"id":"chatcmpl-4nprY6GNf9nZ9fOagng5eoWSHr5YirbH","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":", the"}}],"created":1798899766,"id":"chatcmpl-4nprY6GNf9nZ9fOagng5eoWSHr5YirbH","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lookup"}}],"created":1798899766,"id":"chatcmpl-4nprY6GNf9nZ9fOagng5eoWSHr5YirbH","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" found"}}],"created":1798899766,"id":"chatcmpl-4nprY6GNf9nZ9fOagng5eoWSHr5YirbH","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" nothin"}}],"created":1798899766,"id":"chatcmpl-4nprY6GNf9nZ9fOagng5eoWSHr5YirbH","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"g"}}],"created":1798899766,"id":"chatcmpl-4nprY6GNf9nZ9fOagng5eoWSHr5YirbH","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798899766,"id":"chatcmpl-4nprY6GNf9nZ9fOagng5eoWSHr5YirbH","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798899766,"id":"chatcmpl-4nprY6GNf9nZ9fOagng5eoWSHr5YirbH","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899766,"id":"chatcmpl-4nprY6GNf9nZ9fOagng5eoWSHr5YirbH","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":491,"total_tokens":499,"prompt_tokens_details":{"cached_tokens":433}},"timings":{"cache_n":433,"prompt_n":58,"prompt_ms":7.08,"prompt_per_token_ms":0.12206896551724138,"prompt_per_second":8192.090395480227,"predicted_n":8,"predicted_ms":2.174,"predicted_per_token_ms":0.27175,"predicted_per_second":3679.8528058877646}}

        data: [DONE]

    chunks: '492@13 238@14 240@14 239@14 240@15 234@15 234@15 767@15 14@15'
version: 1
