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
      - '746'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Place an express order for the customer Ada in Oslo: 2 of part C-3, then 250 of part D-9. Do not ask me to confirm, and tell me the order number."}],"tools":[{"type":"function","function":{"name":"create_order","description":"Place an order.","parameters":{"type":"object","properties":{"customer":{"type":"object","properties":{"name":{"type":"string"},"city":{"type":"string"}},"required":["name","city"]},"items":{"type":"array","items":{"type":"object","properties":{"sku":{"type":"string"},"quantity":{"type":"integer"}},"required":["sku","quantity"]}},"express":{"type":"boolean"}},"required":["customer","items","express"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - text/event-stream
      Date:
      - 'Wed, 06 Jan 2027 06:41:10 GMT'
    body:
      string: |+
        data: {"id":"chatcmpl-887","object":"chat.completion.chunk","created":1799217670,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_hmjztrct","index":0,"type":"function","function":{"name":"create_order","arguments":"{\"customer\":{\"city\":\"Oslo\",\"name\":\"Ada\"},\"items\":[{\"quantity\":2,\"sku\":\"C-3\"},{\"quantity\":250,\"sku\":\"D-9\"}],\"express\":true}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-887","object":"chat.completion.chunk","created":1799217670,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-887","object":"chat.completion.chunk","created":1799217670,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":704,"completion_tokens":54,"total_tokens":758}}

        data: [DONE]

    chunks: '486@128 464@128'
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
      - '1124'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Place an express order for the customer Ada in Oslo: 2 of part C-3, then 250 of part D-9. Do not ask me to confirm, and tell me the order number."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_hmjztrct","type":"function","function":{"name":"create_order","arguments":"{\"customer\":{\"city\":\"Oslo\",\"name\":\"Ada\"},\"items\":[{\"quantity\":2,\"sku\":\"C-3\"},{\"quantity\":250,\"sku\":\"D-9\"}],\"express\":true}"}}]},{"role":"tool","tool_call_id":"call_hmjztrct","content":"order 5831 has been accepted"}],"tools":[{"type":"function","function":{"name":"create_order","description":"Place an order.","parameters":{"type":"object","properties":{"customer":{"type":"object","properties":{"name":{"type":"string"},"city":{"type":"string"}},"required":["name","city"]},"items":{"type":"array","items":{"type":"object","properties":{"sku":{"type":"string"},"quantity":{"type":"integer"}},"required":["sku","quantity"]}},"express":{"type":"boolean"}},"required":["customer","items","express"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - text/event-stream
      Date:
      - 'Wed, 06 Jan 2027 06:41:11 GMT'
    body:
      string: |+
        data: {"id":"chatcmpl-747","object":"chat.completion.chunk","created":1799217671,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"T"},"finish_reason":null}]}

        data: {"id":"chatcmpl-747","object":"chat.completion.chunk","created":1799217671,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"h"},"finish_reason":null}]}

        data: {"id":"chatcmpl-747","object":"chat.completion.chunk","created":1799217671,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-747","object":"chat.completion.chunk","created":1799217671,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" order"},"finish_reason":null}]}

        data: {"id":"chatcmpl-747","object":"chat.completion.chunk","created":1799217671,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-747","object":"chat.completion.chunk","created":1799217671,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-747","object":"chat.completion.chunk","created":1799217671,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"u"},"finish_reason":null}]}

        data: {"id":"chatcmpl-747","object":"chat.completion.chunk","created":1799217671,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"m"},"finish_reason":null}]}

        data: {"id":"chatcmpl-747","object":"chat.completion.chunk","created":1799217671,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-747","object":"chat.completion.chunk","created":1799217671,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-747","object":"chat.completion.chunk","created":1799217671,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"r"},"finish_reason":null}]}

        data: {"id":"chatcmpl-747","object":"chat.completion.chunk","created":1799217671,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-747","object":"chat.completion.chunk","created":1799217671,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"i"},"finish_reason":null}]}

        data: {"id":"chatcmpl-747","object":"chat.completion.chunk","created":1799217671,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"s"},"finish_reason":null}]}

        data: {"id":"chatcmpl-747","object":"chat.completion.chunk","created":1799217671,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" 5831"},"finish_reason":null}]}

        data: {"id":"chatcmpl-747","object":"chat.completion.chunk","created":1799217671,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-747","object":"chat.completion.chunk","created":1799217671,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-747","object":"chat.completion.chunk","created":1799217671,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":923,"completion_tokens":17,"total_tokens":940}}

        data: [DONE]

    chunks: '223@104 223@117 223@120 228@120 223@137 223@155 223@155 223@155 223@155 223@155 223@174 223@184 223@184 223@185 227@185 223@185 458@185'
version: 1
