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
      - 'Sat, 02 Jan 2027 14:22:37 GMT'
    body:
      string: |+
        data: {"id":"chatcmpl-170","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_8xv27e0q","index":0,"type":"function","function":{"name":"create_order","arguments":"{\"customer\":{\"city\":\"Oslo\",\"name\":\"Ada\"},\"items\":[{\"quantity\":2,\"sku\":\"C-3\"},{\"quantity\":250,\"sku\":\"D-9\"}],\"express\":true}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-170","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-170","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":461,"completion_tokens":40,"total_tokens":501}}

        data: [DONE]

    chunks: '486@21 464@21'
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
      - '1124'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Place an express order for the customer Ada in Oslo: 2 of part C-3, then 250 of part D-9. Do not ask me to confirm, and tell me the order number."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_8xv27e0q","type":"function","function":{"name":"create_order","arguments":"{\"customer\":{\"city\":\"Oslo\",\"name\":\"Ada\"},\"items\":[{\"quantity\":2,\"sku\":\"C-3\"},{\"quantity\":250,\"sku\":\"D-9\"}],\"express\":true}"}}]},{"role":"tool","tool_call_id":"call_8xv27e0q","content":"order 5831 has been accepted"}],"tools":[{"type":"function","function":{"name":"create_order","description":"Place an order.","parameters":{"type":"object","properties":{"customer":{"type":"object","properties":{"name":{"type":"string"},"city":{"type":"string"}},"required":["name","city"]},"items":{"type":"array","items":{"type":"object","properties":{"sku":{"type":"string"},"quantity":{"type":"integer"}},"required":["sku","quantity"]}},"express":{"type":"boolean"}},"required":["customer","items","express"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"id":"chatcmpl-857","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"The"},"finish_reason":null}]}

        data: {"id":"chatcmpl-857","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" order"},"finish_reason":null}]}

        data: {"id":"chatcmpl-857","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" number"},"finish_reason":null}]}

        data: {"id":"chatcmpl-857","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-857","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" 5831"},"finish_reason":null}]}

        data: {"id":"chatcmpl-857","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-857","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-857","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":563,"completion_tokens":7,"total_tokens":570}}

        data: [DONE]

    chunks: '225@23 228@23 229@24 225@24 227@24 223@24 457@24'
version: 1
