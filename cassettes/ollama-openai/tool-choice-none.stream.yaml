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
      - '445'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Can you count the stock of part G-4 for me?"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"tool_choice":"none","stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - text/event-stream
      Date:
      - 'Wed, 06 Jan 2027 06:41:22 GMT'
    body:
      string: |+
        data: {"id":"chatcmpl-335","object":"chat.completion.chunk","created":1799217682,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_4pph7mjv","index":0,"type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"G-4\"}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-335","object":"chat.completion.chunk","created":1799217682,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-335","object":"chat.completion.chunk","created":1799217682,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":362,"completion_tokens":19,"total_tokens":381}}

        data: [DONE]

    chunks: '352@91 464@91'
version: 1
