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
      - '452'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Read the log from the cursor \"start\", one page at a time, until you reach its last page."}],"tools":[{"type":"function","function":{"name":"read_page","description":"Read one page of the log.","parameters":{"type":"object","properties":{"cursor":{"type":"string","description":"The cursor of the page to read"}},"required":["cursor"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899766,"id":"chatcmpl-RMrya8SFDmnN2EdsIbDMAEtXnugOHCDV","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"y7NTemFd8ghL7oqNYqZ1Cz6uSJdYYfJQ","type":"function","function":{"name":"read_page","arguments":"{"}}]}}],"created":1798899766,"id":"chatcmpl-RMrya8SFDmnN2EdsIbDMAEtXnugOHCDV","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"cursor\":"}}]}}],"created":1798899766,"id":"chatcmpl-RMrya8SFDmnN2EdsIbDMAEtXnugOHCDV","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"start"}}]}}],"created":1798899766,"id":"chatcmpl-RMrya8SFDmnN2EdsIbDMAEtXnugOHCDV","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798899766,"id":"chatcmpl-RMrya8SFDmnN2EdsIbDMAEtXnugOHCDV","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798899766,"id":"chatcmpl-RMrya8SFDmnN2EdsIbDMAEtXnugOHCDV","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899766,"id":"chatcmpl-RMrya8SFDmnN2EdsIbDMAEtXnugOHCDV","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":281,"total_tokens":288,"prompt_tokens_details":{"cached_tokens":280}},"timings":{"cache_n":280,"prompt_n":1,"prompt_ms":0.368,"prompt_per_token_ms":0.368,"prompt_per_second":2717.391304347826,"predicted_n":7,"predicted_ms":2.146,"predicted_per_token_ms":0.30657142857142855,"predicted_per_second":3261.8825722274}}

        data: [DONE]

    chunks: '607@5 286@6 282@6 278@6 768@6 14@6'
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
      - '746'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Read the log from the cursor \"start\", one page at a time, until you reach its last page."},{"role":"assistant","content":null,"tool_calls":[{"id":"y7NTemFd8ghL7oqNYqZ1Cz6uSJdYYfJQ","type":"function","function":{"name":"read_page","arguments":"{\"cursor\":\"start\"}"}}]},{"role":"tool","tool_call_id":"y7NTemFd8ghL7oqNYqZ1Cz6uSJdYYfJQ","content":"nothing here, the next cursor is q7"}],"tools":[{"type":"function","function":{"name":"read_page","description":"Read one page of the log.","parameters":{"type":"object","properties":{"cursor":{"type":"string","description":"The cursor of the page to read"}},"required":["cursor"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899766,"id":"chatcmpl-Qz1Dtpo3DJMqmc7UKvF1b79BmoKTT1Zj","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"jHreNh9uabQYCS9VsvlRbwIAPFGdg8Py","type":"function","function":{"name":"read_page","arguments":"{\"cursor\":"}}]}}],"created":1798899766,"id":"chatcmpl-Qz1Dtpo3DJMqmc7UKvF1b79BmoKTT1Zj","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"q7"}}]}}],"created":1798899766,"id":"chatcmpl-Qz1Dtpo3DJMqmc7UKvF1b79BmoKTT1Zj","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798899766,"id":"chatcmpl-Qz1Dtpo3DJMqmc7UKvF1b79BmoKTT1Zj","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798899766,"id":"chatcmpl-Qz1Dtpo3DJMqmc7UKvF1b79BmoKTT1Zj","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899766,"id":"chatcmpl-Qz1Dtpo3DJMqmc7UKvF1b79BmoKTT1Zj","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":339,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":287}},"timings":{"cache_n":287,"prompt_n":52,"prompt_ms":4.81,"prompt_per_token_ms":0.0925,"prompt_per_second":10810.810810810812,"predicted_n":7,"predicted_ms":1.981,"predicted_per_token_ms":0.28300000000000003,"predicted_per_second":3533.568904593639}}

        data: [DONE]

    chunks: '254@45 364@45 279@45 278@45 772@46 14@46'
version: 1
