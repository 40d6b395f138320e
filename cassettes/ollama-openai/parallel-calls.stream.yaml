metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:33425'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:33425/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:33425'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '449'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"How warm is it in Oslo and in Cairo? Look both up at the same time."}],"tools":[{"type":"function","function":{"name":"get_temperature","description":"Get the current temperature in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The city''s name alone, in English"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - text/event-stream
      Date:
      - 'Sat, 02 Jan 2027 14:22:37 GMT'
    body:
      string: |+
        data: {"id":"chatcmpl-422","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_ltr9i6lw","index":0,"type":"function","function":{"name":"get_temperature","arguments":"{\"city\":\"Oslo\"}"}},{"id":"call_sden1oy2","index":1,"type":"function","function":{"name":"get_temperature","arguments":"{\"city\":\"Cairo\"}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-422","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-422","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":260,"completion_tokens":14,"total_tokens":274}}

        data: [DONE]

    chunks: '484@16 464@16'
- request:
    method: POST
    uri: http://127.0.0.1:33425/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:33425'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '900'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"How warm is it in Oslo and in Cairo? Look both up at the same time."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_ltr9i6lw","type":"function","function":{"name":"get_temperature","arguments":"{\"city\":\"Oslo\"}"}},{"id":"call_sden1oy2","type":"function","function":{"name":"get_temperature","arguments":"{\"city\":\"Cairo\"}"}}]},{"role":"tool","tool_call_id":"call_ltr9i6lw","content":"14 degrees Celsius in Oslo"},{"role":"tool","tool_call_id":"call_sden1oy2","content":"31 degrees Celsius in Cairo"}],"tools":[{"type":"function","function":{"name":"get_temperature","description":"Get the current temperature in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The city''s name alone, in English"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - text/event-stream
      Date:
      - 'Sat, 02 Jan 2027 14:22:37 GMT'
    body:
      string: |+
        data: {"id":"chatcmpl-118","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"It is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-118","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" 14"},"finish_reason":null}]}

        data: {"id":"chatcmpl-118","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" degree"},"finish_reason":null}]}

        data: {"id":"chatcmpl-118","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"s in"},"finish_reason":null}]}

        data: {"id":"chatcmpl-118","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" Oslo"},"finish_reason":null}]}

        data: {"id":"chatcmpl-118","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-118","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" 31"},"finish_reason":null}]}

        data: {"id":"chatcmpl-118","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" in Cairo"},"finish_reason":null}]}

        data: {"id":"chatcmpl-118","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-118","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-118","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":398,"completion_tokens":10,"total_tokens":408}}

        data: [DONE]

    chunks: '227@15 225@15 229@15 226@15 227@15 226@15 225@15 231@15 223@15 458@15'
version: 1
