metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-06'
      host: '127.0.0.1:45687'
      model: stand-in
      server: llama.cpp b1-3c585b3
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:45687/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:45687'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1799217791,"id":"chatcmpl-I8AnhwD8kNQu7KGVDnbt4cvEqydDI3Mb","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Good"}}],"created":1799217791,"id":"chatcmpl-I8AnhwD8kNQu7KGVDnbt4cvEqydDI3Mb","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" mornin"}}],"created":1799217791,"id":"chatcmpl-I8AnhwD8kNQu7KGVDnbt4cvEqydDI3Mb","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"g"}}],"created":1799217791,"id":"chatcmpl-I8AnhwD8kNQu7KGVDnbt4cvEqydDI3Mb","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"!"}}],"created":1799217791,"id":"chatcmpl-I8AnhwD8kNQu7KGVDnbt4cvEqydDI3Mb","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1799217791,"id":"chatcmpl-I8AnhwD8kNQu7KGVDnbt4cvEqydDI3Mb","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"I"}}],"created":1799217791,"id":"chatcmpl-I8AnhwD8kNQu7KGVDnbt4cvEqydDI3Mb","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1799217791,"id":"chatcmpl-I8AnhwD8kNQu7KGVDnbt4cvEqydDI3Mb","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1799217791,"id":"chatcmpl-I8AnhwD8kNQu7KGVDnbt4cvEqydDI3Mb","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"m"}}],"created":1799217791,"id":"chatcmpl-I8AnhwD8kNQu7KGVDnbt4cvEqydDI3Mb","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" well"}}],"created":1799217791,"id":"chatcmpl-I8AnhwD8kNQu7KGVDnbt4cvEqydDI3Mb","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1799217791,"id":"chatcmpl-I8AnhwD8kNQu7KGVDnbt4cvEqydDI3Mb","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" thank"}}],"created":1799217791,"id":"chatcmpl-I8AnhwD8kNQu7KGVDnbt4cvEqydDI3Mb","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1799217791,"id":"chatcmpl-I8AnhwD8kNQu7KGVDnbt4cvEqydDI3Mb","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1799217791,"id":"chatcmpl-I8AnhwD8kNQu7KGVDnbt4cvEqydDI3Mb","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"bAIZzylCOBSkOZNRR3D3hNvXfhrnVIc4","type":"function","function":{"name":"log_message","arguments":"{"}}]}}],"created":1799217791,"id":"chatcmpl-I8AnhwD8kNQu7KGVDnbt4cvEqydDI3Mb","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"message\":"}}]}}],"created":1799217791,"id":"chatcmpl-I8AnhwD8kNQu7KGVDnbt4cvEqydDI3Mb","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1799217791,"id":"chatcmpl-I8AnhwD8kNQu7KGVDnbt4cvEqydDI3Mb","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"G"}}]}}],"created":1799217791,"id":"chatcmpl-I8AnhwD8kNQu7KGVDnbt4cvEqydDI3Mb","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"o"}}]}}],"created":1799217791,"id":"chatcmpl-I8AnhwD8kNQu7KGVDnbt4cvEqydDI3Mb","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"o"}}]}}],"created":1799217791,"id":"chatcmpl-I8AnhwD8kNQu7KGVDnbt4cvEqydDI3Mb","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"d"}}]}}],"created":1799217791,"id":"chatcmpl-I8AnhwD8kNQu7KGVDnbt4cvEqydDI3Mb","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" m"}}]}}],"created":1799217791,"id":"chatcmpl-I8AnhwD8kNQu7KGVDnbt4cvEqydDI3Mb","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"o"}}]}}],"created":1799217791,"id":"chatcmpl-I8AnhwD8kNQu7KGVDnbt4cvEqydDI3Mb","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"r"}}]}}],"created":1799217791,"id":"chatcmpl-I8AnhwD8kNQu7KGVDnbt4cvEqydDI3Mb","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"n"}}]}}],"created":1799217791,"id":"chatcmpl-I8AnhwD8kNQu7KGVDnbt4cvEqydDI3Mb","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"i"}}]}}],"created":1799217791,"id":"chatcmpl-I8AnhwD8kNQu7KGVDnbt4cvEqydDI3Mb","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"n"}}]}}],"created":1799217791,"id":"chatcmpl-I8AnhwD8kNQu7KGVDnbt4cvEqydDI3Mb","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"g"}}]}}],"created":1799217791,"id":"chatcmpl-I8AnhwD8kNQu7KGVDnbt4cvEqydDI3Mb","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1799217791,"id":"chatcmpl-I8AnhwD8kNQu7KGVDnbt4cvEqydDI3Mb","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1799217791,"id":"chatcmpl-I8AnhwD8kNQu7KGVDnbt4cvEqydDI3Mb","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1799217791,"id":"chatcmpl-I8AnhwD8kNQu7KGVDnbt4cvEqydDI3Mb","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1799217791,"id":"chatcmpl-I8AnhwD8kNQu7KGVDnbt4cvEqydDI3Mb","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":54,"prompt_tokens":346,"total_tokens":400,"prompt_tokens_details":{"cached_tokens":345}},"timings":{"cache_n":345,"prompt_n":1,"prompt_ms":14.072,"prompt_per_token_ms":14.072,"prompt_per_second":71.06310403638432,"predicted_n":54,"predicted_ms":414.744,"predicted_per_token_ms":7.680444444444445,"predicted_per_second":130.20079856489787}}

        data: [DONE]

    chunks: '491@214 240@215 234@215 234@215 234@215 234@215 234@215 234@215 234@215 238@215 234@215 239@215 237@216 234@216 355@294 287@358 277@359 276@359 276@359 276@398 276@398 277@399 276@422 276@423 276@454 276@455 276@455 276@455 277@516 276@516 775@516 14@516'
- request:
    method: POST
    uri: http://127.0.0.1:45687/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:45687'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '723'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Good morning, I hope you are well."},{"role":"assistant","content":"Good morning! I am well, thank you.","tool_calls":[{"id":"bAIZzylCOBSkOZNRR3D3hNvXfhrnVIc4","type":"function","function":{"name":"log_message","arguments":"{\"message\":\"Good morning\"}"}}]},{"role":"tool","tool_call_id":"bAIZzylCOBSkOZNRR3D3hNvXfhrnVIc4","content":"the message is now in the log"}],"tools":[{"type":"function","function":{"name":"log_message","description":"Write the user''s message to the log.","parameters":{"type":"object","properties":{"message":{"type":"string","description":"The message"}},"required":["message"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1799217791,"id":"chatcmpl-qk0buiJu9URIDTLLEGpTpWNoScZ6DNVx","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"G"}}],"created":1799217791,"id":"chatcmpl-qk0buiJu9URIDTLLEGpTpWNoScZ6DNVx","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"o"}}],"created":1799217791,"id":"chatcmpl-qk0buiJu9URIDTLLEGpTpWNoScZ6DNVx","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"o"}}],"created":1799217791,"id":"chatcmpl-qk0buiJu9URIDTLLEGpTpWNoScZ6DNVx","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"d"}}],"created":1799217791,"id":"chatcmpl-qk0buiJu9URIDTLLEGpTpWNoScZ6DNVx","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1799217791,"id":"chatcmpl-qk0buiJu9URIDTLLEGpTpWNoScZ6DNVx","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"m"}}],"created":1799217791,"id":"chatcmpl-qk0buiJu9URIDTLLEGpTpWNoScZ6DNVx","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"o"}}],"created":1799217792,"id":"chatcmpl-qk0buiJu9URIDTLLEGpTpWNoScZ6DNVx","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"r"}}],"created":1799217792,"id":"chatcmpl-qk0buiJu9URIDTLLEGpTpWNoScZ6DNVx","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1799217792,"id":"chatcmpl-qk0buiJu9URIDTLLEGpTpWNoScZ6DNVx","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"i"}}],"created":1799217792,"id":"chatcmpl-qk0buiJu9URIDTLLEGpTpWNoScZ6DNVx","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1799217792,"id":"chatcmpl-qk0buiJu9URIDTLLEGpTpWNoScZ6DNVx","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"g"}}],"created":1799217792,"id":"chatcmpl-qk0buiJu9URIDTLLEGpTpWNoScZ6DNVx","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"!"}}],"created":1799217792,"id":"chatcmpl-qk0buiJu9URIDTLLEGpTpWNoScZ6DNVx","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1799217792,"id":"chatcmpl-qk0buiJu9URIDTLLEGpTpWNoScZ6DNVx","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"I"}}],"created":1799217792,"id":"chatcmpl-qk0buiJu9URIDTLLEGpTpWNoScZ6DNVx","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1799217792,"id":"chatcmpl-qk0buiJu9URIDTLLEGpTpWNoScZ6DNVx","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"h"}}],"created":1799217792,"id":"chatcmpl-qk0buiJu9URIDTLLEGpTpWNoScZ6DNVx","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1799217792,"id":"chatcmpl-qk0buiJu9URIDTLLEGpTpWNoScZ6DNVx","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"v"}}],"created":1799217792,"id":"chatcmpl-qk0buiJu9URIDTLLEGpTpWNoScZ6DNVx","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"e"}}],"created":1799217792,"id":"chatcmpl-qk0buiJu9URIDTLLEGpTpWNoScZ6DNVx","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" logged"}}],"created":1799217792,"id":"chatcmpl-qk0buiJu9URIDTLLEGpTpWNoScZ6DNVx","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" your"}}],"created":1799217792,"id":"chatcmpl-qk0buiJu9URIDTLLEGpTpWNoScZ6DNVx","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" messag"}}],"created":1799217792,"id":"chatcmpl-qk0buiJu9URIDTLLEGpTpWNoScZ6DNVx","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"e"}}],"created":1799217792,"id":"chatcmpl-qk0buiJu9URIDTLLEGpTpWNoScZ6DNVx","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1799217792,"id":"chatcmpl-qk0buiJu9URIDTLLEGpTpWNoScZ6DNVx","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1799217792,"id":"chatcmpl-qk0buiJu9URIDTLLEGpTpWNoScZ6DNVx","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1799217792,"id":"chatcmpl-qk0buiJu9URIDTLLEGpTpWNoScZ6DNVx","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":26,"prompt_tokens":498,"total_tokens":524,"prompt_tokens_details":{"cached_tokens":346}},"timings":{"cache_n":346,"prompt_n":152,"prompt_ms":53.464,"prompt_per_token_ms":0.3517368421052631,"prompt_per_second":2843.0345653149784,"predicted_n":26,"predicted_ms":226.49,"predicted_per_token_ms":8.711153846153847,"predicted_per_second":114.79535520332023}}

        data: [DONE]

    chunks: '488@117 234@174 234@175 234@175 234@175 234@175 234@212 234@212 234@212 234@212 234@226 234@227 234@250 234@250 234@250 234@330 234@331 234@331 234@331 234@331 240@331 238@331 240@331 234@331 234@348 783@348 14@349'
version: 1
