metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-06'
      host: '127.0.0.1:44075'
      model: stand-in-thinking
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
      - 'Wed, 06 Jan 2027 06:41:26 GMT'
    body:
      string: |+
        data: {"id":"chatcmpl-800","object":"chat.completion.chunk","created":1799217686,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"Three"},"finish_reason":null}]}

        data: {"id":"chatcmpl-800","object":"chat.completion.chunk","created":1799217686,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" times"},"finish_reason":null}]}

        data: {"id":"chatcmpl-800","object":"chat.completion.chunk","created":1799217686,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" four"},"finish_reason":null}]}

        data: {"id":"chatcmpl-800","object":"chat.completion.chunk","created":1799217686,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" i"},"finish_reason":null}]}

        data: {"id":"chatcmpl-800","object":"chat.completion.chunk","created":1799217686,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"s"},"finish_reason":null}]}

        data: {"id":"chatcmpl-800","object":"chat.completion.chunk","created":1799217686,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" twelve"},"finish_reason":null}]}

        data: {"id":"chatcmpl-800","object":"chat.completion.chunk","created":1799217686,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-800","object":"chat.completion.chunk","created":1799217686,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" s"},"finish_reason":null}]}

        data: {"id":"chatcmpl-800","object":"chat.completion.chunk","created":1799217686,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-800","object":"chat.completion.chunk","created":1799217686,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-800","object":"chat.completion.chunk","created":1799217686,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"h"},"finish_reason":null}]}

        data: {"id":"chatcmpl-800","object":"chat.completion.chunk","created":1799217686,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-800","object":"chat.completion.chunk","created":1799217686,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" code"},"finish_reason":null}]}

        data: {"id":"chatcmpl-800","object":"chat.completion.chunk","created":1799217686,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" i"},"finish_reason":null}]}

        data: {"id":"chatcmpl-800","object":"chat.completion.chunk","created":1799217686,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"s"},"finish_reason":null}]}

        data: {"id":"chatcmpl-800","object":"chat.completion.chunk","created":1799217686,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" J-12"},"finish_reason":null}]}

        data: {"id":"chatcmpl-800","object":"chat.completion.chunk","created":1799217686,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-800","object":"chat.completion.chunk","created":1799217686,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_9fvsroja","index":0,"type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"J-12\"}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-800","object":"chat.completion.chunk","created":1799217686,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-800","object":"chat.completion.chunk","created":1799217686,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":406,"completion_tokens":43,"total_tokens":449}}

        data: [DONE]

    chunks: '251@75 252@75 251@75 248@75 247@104 253@104 247@105 248@112 247@112 248@112 247@112 247@112 251@112 248@112 247@113 251@113 247@113 362@214 482@214'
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
      - '741'
    body: '{"model":"stand-in-thinking","messages":[{"role":"user","content":"A part''s code is \"J-\" followed by three times four. Work out the code, then look up its stock."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_9fvsroja","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"J-12\"}"}}]},{"role":"tool","tool_call_id":"call_9fvsroja","content":"86 units of J-12 are in the cold store"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - text/event-stream
      Date:
      - 'Wed, 06 Jan 2027 06:41:27 GMT'
    body:
      string: |+
        data: {"id":"chatcmpl-373","object":"chat.completion.chunk","created":1799217687,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"T"},"finish_reason":null}]}

        data: {"id":"chatcmpl-373","object":"chat.completion.chunk","created":1799217687,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"h"},"finish_reason":null}]}

        data: {"id":"chatcmpl-373","object":"chat.completion.chunk","created":1799217687,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-373","object":"chat.completion.chunk","created":1799217687,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" tool"},"finish_reason":null}]}

        data: {"id":"chatcmpl-373","object":"chat.completion.chunk","created":1799217687,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" counte"},"finish_reason":null}]}

        data: {"id":"chatcmpl-373","object":"chat.completion.chunk","created":1799217687,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"d"},"finish_reason":null}]}

        data: {"id":"chatcmpl-373","object":"chat.completion.chunk","created":1799217687,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" 86,"},"finish_reason":null}]}

        data: {"id":"chatcmpl-373","object":"chat.completion.chunk","created":1799217687,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" s"},"finish_reason":null}]}

        data: {"id":"chatcmpl-373","object":"chat.completion.chunk","created":1799217687,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-373","object":"chat.completion.chunk","created":1799217687,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" I"},"finish_reason":null}]}

        data: {"id":"chatcmpl-373","object":"chat.completion.chunk","created":1799217687,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" can"},"finish_reason":null}]}

        data: {"id":"chatcmpl-373","object":"chat.completion.chunk","created":1799217687,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" answer"},"finish_reason":null}]}

        data: {"id":"chatcmpl-373","object":"chat.completion.chunk","created":1799217687,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-373","object":"chat.completion.chunk","created":1799217687,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"T"},"finish_reason":null}]}

        data: {"id":"chatcmpl-373","object":"chat.completion.chunk","created":1799217687,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"h"},"finish_reason":null}]}

        data: {"id":"chatcmpl-373","object":"chat.completion.chunk","created":1799217687,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-373","object":"chat.completion.chunk","created":1799217687,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"r"},"finish_reason":null}]}

        data: {"id":"chatcmpl-373","object":"chat.completion.chunk","created":1799217687,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-373","object":"chat.completion.chunk","created":1799217687,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-373","object":"chat.completion.chunk","created":1799217687,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-373","object":"chat.completion.chunk","created":1799217687,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"r"},"finish_reason":null}]}

        data: {"id":"chatcmpl-373","object":"chat.completion.chunk","created":1799217687,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-373","object":"chat.completion.chunk","created":1799217687,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" 86"},"finish_reason":null}]}

        data: {"id":"chatcmpl-373","object":"chat.completion.chunk","created":1799217687,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-373","object":"chat.completion.chunk","created":1799217687,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"u"},"finish_reason":null}]}

        data: {"id":"chatcmpl-373","object":"chat.completion.chunk","created":1799217687,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-373","object":"chat.completion.chunk","created":1799217687,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"i"},"finish_reason":null}]}

        data: {"id":"chatcmpl-373","object":"chat.completion.chunk","created":1799217687,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-373","object":"chat.completion.chunk","created":1799217687,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"s"},"finish_reason":null}]}

        data: {"id":"chatcmpl-373","object":"chat.completion.chunk","created":1799217687,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-373","object":"chat.completion.chunk","created":1799217687,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-373","object":"chat.completion.chunk","created":1799217687,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"f"},"finish_reason":null}]}

        data: {"id":"chatcmpl-373","object":"chat.completion.chunk","created":1799217687,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-373","object":"chat.completion.chunk","created":1799217687,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"J"},"finish_reason":null}]}

        data: {"id":"chatcmpl-373","object":"chat.completion.chunk","created":1799217687,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"-"},"finish_reason":null}]}

        data: {"id":"chatcmpl-373","object":"chat.completion.chunk","created":1799217687,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-373","object":"chat.completion.chunk","created":1799217687,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"2"},"finish_reason":null}]}

        data: {"id":"chatcmpl-373","object":"chat.completion.chunk","created":1799217687,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-373","object":"chat.completion.chunk","created":1799217687,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-373","object":"chat.completion.chunk","created":1799217687,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":514,"completion_tokens":43,"total_tokens":557}}

        data: [DONE]

    chunks: '247@123 247@123 247@123 251@123 253@123 247@123 250@123 248@123 247@123 248@124 250@138 253@138 247@138 232@139 232@166 232@167 232@167 232@167 232@167 232@167 232@167 232@167 234@167 232@167 232@197 232@198 232@198 232@198 232@198 232@198 232@198 232@198 232@198 232@198 232@199 232@199 232@206 232@207 476@219'
version: 1
