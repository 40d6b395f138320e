metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-06'
      host: '127.0.0.1:44075'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:44075/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:44075'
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
      Content-Type:
      - text/event-stream
      Date:
      - 'Wed, 06 Jan 2027 06:41:15 GMT'
    body:
      string: |+
        data: {"id":"chatcmpl-991","object":"chat.completion.chunk","created":1799217675,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_gp87ybit","index":0,"type":"function","function":{"name":"get_current_weather","arguments":"{\"location\":\"天津市\"}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-991","object":"chat.completion.chunk","created":1799217675,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-991","object":"chat.completion.chunk","created":1799217675,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":347,"completion_tokens":11,"total_tokens":358}}

        data: [DONE]

    chunks: '373@116 464@131'
- request:
    method: POST
    uri: http://127.0.0.1:44075/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:44075'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '705'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"今天天津的天气怎么样？"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_gp87ybit","type":"function","function":{"name":"get_current_weather","arguments":"{\"location\":\"天津市\"}"}}]},{"role":"tool","tool_call_id":"call_gp87ybit","content":"天津市：晴天，20-28°C，北风2级"}],"tools":[{"type":"function","function":{"name":"get_current_weather","description":"查询指定城市今天的天气。","parameters":{"type":"object","properties":{"location":{"type":"string","description":"城市的全称，例如：北京市"}},"required":["location"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - text/event-stream
      Date:
      - 'Wed, 06 Jan 2027 06:41:15 GMT'
    body:
      string: |+
        data: {"id":"chatcmpl-411","object":"chat.completion.chunk","created":1799217675,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"今天天津是晴"},"finish_reason":null}]}

        data: {"id":"chatcmpl-411","object":"chat.completion.chunk","created":1799217675,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"天，气温"},"finish_reason":null}]}

        data: {"id":"chatcmpl-411","object":"chat.completion.chunk","created":1799217675,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"20-2"},"finish_reason":null}]}

        data: {"id":"chatcmpl-411","object":"chat.completion.chunk","created":1799217675,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"8°C，"},"finish_reason":null}]}

        data: {"id":"chatcmpl-411","object":"chat.completion.chunk","created":1799217675,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"北"},"finish_reason":null}]}

        data: {"id":"chatcmpl-411","object":"chat.completion.chunk","created":1799217675,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"风"},"finish_reason":null}]}

        data: {"id":"chatcmpl-411","object":"chat.completion.chunk","created":1799217675,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"2"},"finish_reason":null}]}

        data: {"id":"chatcmpl-411","object":"chat.completion.chunk","created":1799217675,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"级"},"finish_reason":null}]}

        data: {"id":"chatcmpl-411","object":"chat.completion.chunk","created":1799217675,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"。"},"finish_reason":null}]}

        data: {"id":"chatcmpl-411","object":"chat.completion.chunk","created":1799217675,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-411","object":"chat.completion.chunk","created":1799217675,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":490,"completion_tokens":18,"total_tokens":508}}

        data: [DONE]

    chunks: '240@84 234@98 226@114 229@139 225@157 225@174 223@174 225@174 225@175 458@183'
version: 1
