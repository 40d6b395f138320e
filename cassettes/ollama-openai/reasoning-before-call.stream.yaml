metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:33425'
      model: stand-in-thinking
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
      - '486'
    body: '{"model":"stand-in-thinking","messages":[{"role":"user","content":"A part''s code is \"J-\" followed by three times four. Work out the code, then look up its stock."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - text/event-stream
      Date:
      - 'Sat, 02 Jan 2027 14:22:39 GMT'
    body:
      string: |+
        data: {"id":"chatcmpl-181","object":"chat.completion.chunk","created":1798899759,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"Three"},"finish_reason":null}]}

        data: {"id":"chatcmpl-181","object":"chat.completion.chunk","created":1798899759,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" times"},"finish_reason":null}]}

        data: {"id":"chatcmpl-181","object":"chat.completion.chunk","created":1798899759,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" four"},"finish_reason":null}]}

        data: {"id":"chatcmpl-181","object":"chat.completion.chunk","created":1798899759,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" is twelve"},"finish_reason":null}]}

        data: {"id":"chatcmpl-181","object":"chat.completion.chunk","created":1798899759,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":", so the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-181","object":"chat.completion.chunk","created":1798899759,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" code"},"finish_reason":null}]}

        data: {"id":"chatcmpl-181","object":"chat.completion.chunk","created":1798899759,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" is J"},"finish_reason":null}]}

        data: {"id":"chatcmpl-181","object":"chat.completion.chunk","created":1798899759,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"-12."},"finish_reason":null}]}

        data: {"id":"chatcmpl-181","object":"chat.completion.chunk","created":1798899759,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_n6ux3zhl","index":0,"type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"J-12\"}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-181","object":"chat.completion.chunk","created":1798899759,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-181","object":"chat.completion.chunk","created":1798899759,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":271,"completion_tokens":15,"total_tokens":286}}

        data: [DONE]

    chunks: '251@11 252@11 251@13 256@14 254@15 251@17 251@22 250@22 362@26 482@26'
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
      - '741'
    body: '{"model":"stand-in-thinking","messages":[{"role":"user","content":"A part''s code is \"J-\" followed by three times four. Work out the code, then look up its stock."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_n6ux3zhl","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"J-12\"}"}}]},{"role":"tool","tool_call_id":"call_n6ux3zhl","content":"86 units of J-12 are in the cold store"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - text/event-stream
      Date:
      - 'Sat, 02 Jan 2027 14:22:39 GMT'
    body:
      string: |+
        data: {"id":"chatcmpl-715","object":"chat.completion.chunk","created":1798899759,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"The tool"},"finish_reason":null}]}

        data: {"id":"chatcmpl-715","object":"chat.completion.chunk","created":1798899759,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" counte"},"finish_reason":null}]}

        data: {"id":"chatcmpl-715","object":"chat.completion.chunk","created":1798899759,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"d 86"},"finish_reason":null}]}

        data: {"id":"chatcmpl-715","object":"chat.completion.chunk","created":1798899759,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":", so"},"finish_reason":null}]}

        data: {"id":"chatcmpl-715","object":"chat.completion.chunk","created":1798899759,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" I can"},"finish_reason":null}]}

        data: {"id":"chatcmpl-715","object":"chat.completion.chunk","created":1798899759,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" answer"},"finish_reason":null}]}

        data: {"id":"chatcmpl-715","object":"chat.completion.chunk","created":1798899759,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-715","object":"chat.completion.chunk","created":1798899759,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"There are 86"},"finish_reason":null}]}

        data: {"id":"chatcmpl-715","object":"chat.completion.chunk","created":1798899759,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" units of J"},"finish_reason":null}]}

        data: {"id":"chatcmpl-715","object":"chat.completion.chunk","created":1798899759,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"-12"},"finish_reason":null}]}

        data: {"id":"chatcmpl-715","object":"chat.completion.chunk","created":1798899759,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-715","object":"chat.completion.chunk","created":1798899759,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-715","object":"chat.completion.chunk","created":1798899759,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":323,"completion_tokens":13,"total_tokens":336}}

        data: [DONE]

    chunks: '254@17 253@17 250@18 250@18 252@18 253@18 247@18 243@18 242@18 234@20 232@20 476@20'
version: 1
