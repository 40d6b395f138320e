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
      - '417'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Good morning, I hope you are well."}],"tools":[{"type":"function","function":{"name":"log_message","description":"Write the user''s message to the log.","parameters":{"type":"object","properties":{"message":{"type":"string","description":"The message"}},"required":["message"]}}}],"tool_choice":"required","stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899536,"id":"chatcmpl-DWbXDJa7SASycj4xBJPHFVMM2q1TzKgI","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Good"}}],"created":1798899536,"id":"chatcmpl-DWbXDJa7SASycj4xBJPHFVMM2q1TzKgI","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" mornin"}}],"created":1798899536,"id":"chatcmpl-DWbXDJa7SASycj4xBJPHFVMM2q1TzKgI","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"g!"}}],"created":1798899536,"id":"chatcmpl-DWbXDJa7SASycj4xBJPHFVMM2q1TzKgI","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I am"}}],"created":1798899536,"id":"chatcmpl-DWbXDJa7SASycj4xBJPHFVMM2q1TzKgI","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" well"}}],"created":1798899536,"id":"chatcmpl-DWbXDJa7SASycj4xBJPHFVMM2q1TzKgI","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":", thank"}}],"created":1798899536,"id":"chatcmpl-DWbXDJa7SASycj4xBJPHFVMM2q1TzKgI","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798899536,"id":"chatcmpl-DWbXDJa7SASycj4xBJPHFVMM2q1TzKgI","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798899536,"id":"chatcmpl-DWbXDJa7SASycj4xBJPHFVMM2q1TzKgI","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"CiZBBsppVT2ERI0qiNlJnkvxIrUZ3ryt","type":"function","function":{"name":"log_message","arguments":"{"}}]}}],"created":1798899536,"id":"chatcmpl-DWbXDJa7SASycj4xBJPHFVMM2q1TzKgI","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"message\":"}}]}}],"created":1798899536,"id":"chatcmpl-DWbXDJa7SASycj4xBJPHFVMM2q1TzKgI","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"Good"}}]}}],"created":1798899536,"id":"chatcmpl-DWbXDJa7SASycj4xBJPHFVMM2q1TzKgI","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" morning"}}]}}],"created":1798899536,"id":"chatcmpl-DWbXDJa7SASycj4xBJPHFVMM2q1TzKgI","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798899536,"id":"chatcmpl-DWbXDJa7SASycj4xBJPHFVMM2q1TzKgI","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798899536,"id":"chatcmpl-DWbXDJa7SASycj4xBJPHFVMM2q1TzKgI","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899536,"id":"chatcmpl-DWbXDJa7SASycj4xBJPHFVMM2q1TzKgI","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":18,"prompt_tokens":240,"total_tokens":258,"prompt_tokens_details":{"cached_tokens":239}},"timings":{"cache_n":239,"prompt_n":1,"prompt_ms":4.574,"prompt_per_token_ms":4.574,"prompt_per_second":218.62702229995628,"predicted_n":18,"predicted_ms":28.162,"predicted_per_token_ms":1.5645555555555555,"predicted_per_second":639.1591506285066}}

        data: [DONE]

    chunks: '491@12 240@12 235@12 238@12 238@12 240@12 237@12 234@12 355@33 287@34 281@34 283@34 278@35 773@36 14@36'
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
      - '723'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Good morning, I hope you are well."},{"role":"assistant","content":"Good morning! I am well, thank you.","tool_calls":[{"id":"CiZBBsppVT2ERI0qiNlJnkvxIrUZ3ryt","type":"function","function":{"name":"log_message","arguments":"{\"message\":\"Good morning\"}"}}]},{"role":"tool","tool_call_id":"CiZBBsppVT2ERI0qiNlJnkvxIrUZ3ryt","content":"the message is now in the log"}],"tools":[{"type":"function","function":{"name":"log_message","description":"Write the user''s message to the log.","parameters":{"type":"object","properties":{"message":{"type":"string","description":"The message"}},"required":["message"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899536,"id":"chatcmpl-GhNi3j4gkeixCveIWKvZ7yNTyLQvYb1Y","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Good mornin"}}],"created":1798899536,"id":"chatcmpl-GhNi3j4gkeixCveIWKvZ7yNTyLQvYb1Y","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"g! I"}}],"created":1798899536,"id":"chatcmpl-GhNi3j4gkeixCveIWKvZ7yNTyLQvYb1Y","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" have logged"}}],"created":1798899536,"id":"chatcmpl-GhNi3j4gkeixCveIWKvZ7yNTyLQvYb1Y","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" your"}}],"created":1798899536,"id":"chatcmpl-GhNi3j4gkeixCveIWKvZ7yNTyLQvYb1Y","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" messag"}}],"created":1798899536,"id":"chatcmpl-GhNi3j4gkeixCveIWKvZ7yNTyLQvYb1Y","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"e."}}],"created":1798899536,"id":"chatcmpl-GhNi3j4gkeixCveIWKvZ7yNTyLQvYb1Y","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798899536,"id":"chatcmpl-GhNi3j4gkeixCveIWKvZ7yNTyLQvYb1Y","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899536,"id":"chatcmpl-GhNi3j4gkeixCveIWKvZ7yNTyLQvYb1Y","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":305,"total_tokens":312,"prompt_tokens_details":{"cached_tokens":240}},"timings":{"cache_n":240,"prompt_n":65,"prompt_ms":1.367,"prompt_per_token_ms":0.02103076923076923,"prompt_per_second":47549.37820043892,"predicted_n":7,"predicted_ms":1.558,"predicted_per_token_ms":0.2225714285714286,"predicted_per_second":4492.939666238767}}

        data: [DONE]

    chunks: '498@15 237@15 245@15 238@15 240@15 235@15 778@15 14@15'
    status:
      message: OK
      code: 200
version: 1
