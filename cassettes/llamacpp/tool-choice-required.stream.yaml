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
      - '417'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Good morning, I hope you are well."}],"tools":[{"type":"function","function":{"name":"log_message","description":"Write the user''s message to the log.","parameters":{"type":"object","properties":{"message":{"type":"string","description":"The message"}},"required":["message"]}}}],"tool_choice":"required","stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899766,"id":"chatcmpl-eL8A6xi4ZQhV3jMXhjmNusAgu7UM9m2l","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Good"}}],"created":1798899766,"id":"chatcmpl-eL8A6xi4ZQhV3jMXhjmNusAgu7UM9m2l","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" mornin"}}],"created":1798899766,"id":"chatcmpl-eL8A6xi4ZQhV3jMXhjmNusAgu7UM9m2l","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"g!"}}],"created":1798899766,"id":"chatcmpl-eL8A6xi4ZQhV3jMXhjmNusAgu7UM9m2l","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I am"}}],"created":1798899766,"id":"chatcmpl-eL8A6xi4ZQhV3jMXhjmNusAgu7UM9m2l","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" well"}}],"created":1798899766,"id":"chatcmpl-eL8A6xi4ZQhV3jMXhjmNusAgu7UM9m2l","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":", thank"}}],"created":1798899766,"id":"chatcmpl-eL8A6xi4ZQhV3jMXhjmNusAgu7UM9m2l","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798899766,"id":"chatcmpl-eL8A6xi4ZQhV3jMXhjmNusAgu7UM9m2l","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798899766,"id":"chatcmpl-eL8A6xi4ZQhV3jMXhjmNusAgu7UM9m2l","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"UEgMamgaPos7rxhZgzaMjDcpqgx8RA5y","type":"function","function":{"name":"log_message","arguments":"{"}}]}}],"created":1798899766,"id":"chatcmpl-eL8A6xi4ZQhV3jMXhjmNusAgu7UM9m2l","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"message\":"}}]}}],"created":1798899766,"id":"chatcmpl-eL8A6xi4ZQhV3jMXhjmNusAgu7UM9m2l","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"Good"}}]}}],"created":1798899766,"id":"chatcmpl-eL8A6xi4ZQhV3jMXhjmNusAgu7UM9m2l","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" morning"}}]}}],"created":1798899766,"id":"chatcmpl-eL8A6xi4ZQhV3jMXhjmNusAgu7UM9m2l","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798899766,"id":"chatcmpl-eL8A6xi4ZQhV3jMXhjmNusAgu7UM9m2l","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798899766,"id":"chatcmpl-eL8A6xi4ZQhV3jMXhjmNusAgu7UM9m2l","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899766,"id":"chatcmpl-eL8A6xi4ZQhV3jMXhjmNusAgu7UM9m2l","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":18,"prompt_tokens":240,"total_tokens":258,"prompt_tokens_details":{"cached_tokens":239}},"timings":{"cache_n":239,"prompt_n":1,"prompt_ms":0.467,"prompt_per_token_ms":0.467,"prompt_per_second":2141.327623126338,"predicted_n":18,"predicted_ms":23.233,"predicted_per_token_ms":1.2907222222222223,"predicted_per_second":774.7600395988464}}

        data: [DONE]

    chunks: '491@4 240@4 235@5 238@6 238@6 240@7 237@10 234@10 355@23 287@23 281@24 283@25 278@25 772@27 14@27'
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
      - '723'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Good morning, I hope you are well."},{"role":"assistant","content":"Good morning! I am well, thank you.","tool_calls":[{"id":"UEgMamgaPos7rxhZgzaMjDcpqgx8RA5y","type":"function","function":{"name":"log_message","arguments":"{\"message\":\"Good morning\"}"}}]},{"role":"tool","tool_call_id":"UEgMamgaPos7rxhZgzaMjDcpqgx8RA5y","content":"the message is now in the log"}],"tools":[{"type":"function","function":{"name":"log_message","description":"Write the user''s message to the log.","parameters":{"type":"object","properties":{"message":{"type":"string","description":"The message"}},"required":["message"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899766,"id":"chatcmpl-mA2uMztB7RYhEXC2nBMlQtPu1IaarfDo","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Good mornin"}}],"created":1798899766,"id":"chatcmpl-mA2uMztB7RYhEXC2nBMlQtPu1IaarfDo","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"g! I"}}],"created":1798899766,"id":"chatcmpl-mA2uMztB7RYhEXC2nBMlQtPu1IaarfDo","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" have logged"}}],"created":1798899766,"id":"chatcmpl-mA2uMztB7RYhEXC2nBMlQtPu1IaarfDo","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" your"}}],"created":1798899766,"id":"chatcmpl-mA2uMztB7RYhEXC2nBMlQtPu1IaarfDo","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" messag"}}],"created":1798899766,"id":"chatcmpl-mA2uMztB7RYhEXC2nBMlQtPu1IaarfDo","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"e."}}],"created":1798899766,"id":"chatcmpl-mA2uMztB7RYhEXC2nBMlQtPu1IaarfDo","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798899766,"id":"chatcmpl-mA2uMztB7RYhEXC2nBMlQtPu1IaarfDo","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899766,"id":"chatcmpl-mA2uMztB7RYhEXC2nBMlQtPu1IaarfDo","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":305,"total_tokens":312,"prompt_tokens_details":{"cached_tokens":240}},"timings":{"cache_n":240,"prompt_n":65,"prompt_ms":1.401,"prompt_per_token_ms":0.021553846153846153,"prompt_per_second":46395.43183440399,"predicted_n":7,"predicted_ms":1.568,"predicted_per_token_ms":0.224,"predicted_per_second":4464.285714285714}}

        data: [DONE]

    chunks: '498@7 237@7 245@7 238@8 240@8 235@8 766@8 14@8'
version: 1
