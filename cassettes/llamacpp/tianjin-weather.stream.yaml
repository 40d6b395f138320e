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
      - '426'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"今天天津的天气怎么样？"}],"tools":[{"type":"function","function":{"name":"get_current_weather","description":"查询指定城市今天的天气。","parameters":{"type":"object","properties":{"location":{"type":"string","description":"城市的全称，例如：北京市"}},"required":["location"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899766,"id":"chatcmpl-onfTCsIIHV1N5jcszG2CaNu1Za78pIbU","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"T4o6Jz9b1z2BCjBjxHZwzokYeY4LvWzZ","type":"function","function":{"name":"get_current_weather","arguments":"{"}}]}}],"created":1798899766,"id":"chatcmpl-onfTCsIIHV1N5jcszG2CaNu1Za78pIbU","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"location\":"}}]}}],"created":1798899766,"id":"chatcmpl-onfTCsIIHV1N5jcszG2CaNu1Za78pIbU","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"天津市"}}]}}],"created":1798899766,"id":"chatcmpl-onfTCsIIHV1N5jcszG2CaNu1Za78pIbU","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798899766,"id":"chatcmpl-onfTCsIIHV1N5jcszG2CaNu1Za78pIbU","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798899766,"id":"chatcmpl-onfTCsIIHV1N5jcszG2CaNu1Za78pIbU","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899766,"id":"chatcmpl-onfTCsIIHV1N5jcszG2CaNu1Za78pIbU","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":277,"total_tokens":288,"prompt_tokens_details":{"cached_tokens":276}},"timings":{"cache_n":276,"prompt_n":1,"prompt_ms":0.372,"prompt_per_token_ms":0.372,"prompt_per_second":2688.1720430107525,"predicted_n":11,"predicted_ms":4.13,"predicted_per_token_ms":0.37545454545454543,"predicted_per_second":2663.4382566585955}}

        data: [DONE]

    chunks: '254@3 363@6 288@6 286@6 278@6 773@7 14@7'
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
      - '743'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"今天天津的天气怎么样？"},{"role":"assistant","content":null,"tool_calls":[{"id":"T4o6Jz9b1z2BCjBjxHZwzokYeY4LvWzZ","type":"function","function":{"name":"get_current_weather","arguments":"{\"location\":\"天津市\"}"}}]},{"role":"tool","tool_call_id":"T4o6Jz9b1z2BCjBjxHZwzokYeY4LvWzZ","content":"天津市：晴天，20-28°C，北风2级"}],"tools":[{"type":"function","function":{"name":"get_current_weather","description":"查询指定城市今天的天气。","parameters":{"type":"object","properties":{"location":{"type":"string","description":"城市的全称，例如：北京市"}},"required":["location"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899766,"id":"chatcmpl-w1ZmTiqQKFHOmwHKWYKw7DfKXKtqag8j","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"今天天津是晴"}}],"created":1798899766,"id":"chatcmpl-w1ZmTiqQKFHOmwHKWYKw7DfKXKtqag8j","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"天"}}],"created":1798899766,"id":"chatcmpl-w1ZmTiqQKFHOmwHKWYKw7DfKXKtqag8j","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"，气温20"}}],"created":1798899766,"id":"chatcmpl-w1ZmTiqQKFHOmwHKWYKw7DfKXKtqag8j","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798899766,"id":"chatcmpl-w1ZmTiqQKFHOmwHKWYKw7DfKXKtqag8j","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"28"}}],"created":1798899766,"id":"chatcmpl-w1ZmTiqQKFHOmwHKWYKw7DfKXKtqag8j","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"°"}}],"created":1798899766,"id":"chatcmpl-w1ZmTiqQKFHOmwHKWYKw7DfKXKtqag8j","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"C"}}],"created":1798899766,"id":"chatcmpl-w1ZmTiqQKFHOmwHKWYKw7DfKXKtqag8j","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"，北风2级"}}],"created":1798899766,"id":"chatcmpl-w1ZmTiqQKFHOmwHKWYKw7DfKXKtqag8j","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"。"}}],"created":1798899766,"id":"chatcmpl-w1ZmTiqQKFHOmwHKWYKw7DfKXKtqag8j","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798899766,"id":"chatcmpl-w1ZmTiqQKFHOmwHKWYKw7DfKXKtqag8j","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899766,"id":"chatcmpl-w1ZmTiqQKFHOmwHKWYKw7DfKXKtqag8j","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":351,"total_tokens":361,"prompt_tokens_details":{"cached_tokens":287}},"timings":{"cache_n":287,"prompt_n":64,"prompt_ms":1.091,"prompt_per_token_ms":0.017046875,"prompt_per_second":58661.77818515124,"predicted_n":10,"predicted_ms":4.971,"predicted_per_token_ms":0.4971,"predicted_per_second":2011.667672500503}}

        data: [DONE]

    chunks: '505@6 236@6 244@6 234@6 235@6 235@7 234@8 246@8 236@9 760@9 14@9'
version: 1
