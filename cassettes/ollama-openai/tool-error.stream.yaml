metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:35437'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:35437/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:35437'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '457'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    headers:
      Content-Type:
      - text/event-stream
      Date:
      - 'Sat, 02 Jan 2027 14:18:48 GMT'
    body:
      string: |+
        data: {"id":"chatcmpl-685","object":"chat.completion.chunk","created":1798899528,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_r1y59k54","index":0,"type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"H-1\"}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-685","object":"chat.completion.chunk","created":1798899528,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-685","object":"chat.completion.chunk","created":1798899528,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":267,"completion_tokens":7,"total_tokens":274}}

        data: [DONE]

    chunks: '352@6 463@6'
    status:
      message: OK
      code: 200
- request:
    method: POST
    uri: http://127.0.0.1:35437/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:35437'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '738'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_r1y59k54","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"H-1\"}"}}]},{"role":"tool","tool_call_id":"call_r1y59k54","content":"H-1 has been renamed, so call this tool again with the code H-100"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    headers:
      Content-Type:
      - text/event-stream
      Date:
      - 'Sat, 02 Jan 2027 14:18:48 GMT'
    body:
      string: |+
        data: {"id":"chatcmpl-335","object":"chat.completion.chunk","created":1798899528,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_s0wtjrnm","index":0,"type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"H-100\"}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-335","object":"chat.completion.chunk","created":1798899528,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-335","object":"chat.completion.chunk","created":1798899528,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":354,"completion_tokens":7,"total_tokens":361}}

        data: [DONE]

    chunks: '354@7 463@7'
    status:
      message: OK
      code: 200
- request:
    method: POST
    uri: http://127.0.0.1:35437/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:35437'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '993'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_r1y59k54","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"H-1\"}"}}]},{"role":"tool","tool_call_id":"call_r1y59k54","content":"H-1 has been renamed, so call this tool again with the code H-100"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_s0wtjrnm","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"H-100\"}"}}]},{"role":"tool","tool_call_id":"call_s0wtjrnm","content":"55 units of H-100 are in the basement"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    headers:
      Content-Type:
      - text/event-stream
      Date:
      - 'Sat, 02 Jan 2027 14:18:48 GMT'
    body:
      string: |+
        data: {"id":"chatcmpl-992","object":"chat.completion.chunk","created":1798899528,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"H"},"finish_reason":null}]}

        data: {"id":"chatcmpl-992","object":"chat.completion.chunk","created":1798899528,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"-1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-992","object":"chat.completion.chunk","created":1798899528,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" is now"},"finish_reason":null}]}

        data: {"id":"chatcmpl-992","object":"chat.completion.chunk","created":1798899528,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" H"},"finish_reason":null}]}

        data: {"id":"chatcmpl-992","object":"chat.completion.chunk","created":1798899528,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"-100"},"finish_reason":null}]}

        data: {"id":"chatcmpl-992","object":"chat.completion.chunk","created":1798899529,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":", and 55"},"finish_reason":null}]}

        data: {"id":"chatcmpl-992","object":"chat.completion.chunk","created":1798899529,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" units are"},"finish_reason":null}]}

        data: {"id":"chatcmpl-992","object":"chat.completion.chunk","created":1798899529,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" in stock"},"finish_reason":null}]}

        data: {"id":"chatcmpl-992","object":"chat.completion.chunk","created":1798899529,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-992","object":"chat.completion.chunk","created":1798899529,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-992","object":"chat.completion.chunk","created":1798899529,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":408,"completion_tokens":10,"total_tokens":418}}

        data: [DONE]

    chunks: '223@12 224@12 229@13 224@13 226@14 230@15 232@15 231@16 223@16 458@17'
    status:
      message: OK
      code: 200
version: 1
