metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-06'
      host: '127.0.0.1:45687'
      model: stand-in
      server: llama.cpp b1-3c585b3
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:45687/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:45687'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '250'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"My new locker number is 927."},{"role":"assistant","content":"Noted as well."},{"role":"user","content":"What is my new locker number?"}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1799217760,"id":"chatcmpl-uBq3o3cGFoeYYfq6Ax3f3ttgtLr5ZNTn","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Y"}}],"created":1799217760,"id":"chatcmpl-uBq3o3cGFoeYYfq6Ax3f3ttgtLr5ZNTn","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"o"}}],"created":1799217760,"id":"chatcmpl-uBq3o3cGFoeYYfq6Ax3f3ttgtLr5ZNTn","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"u"}}],"created":1799217760,"id":"chatcmpl-uBq3o3cGFoeYYfq6Ax3f3ttgtLr5ZNTn","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"r"}}],"created":1799217760,"id":"chatcmpl-uBq3o3cGFoeYYfq6Ax3f3ttgtLr5ZNTn","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" new"}}],"created":1799217760,"id":"chatcmpl-uBq3o3cGFoeYYfq6Ax3f3ttgtLr5ZNTn","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" locker"}}],"created":1799217760,"id":"chatcmpl-uBq3o3cGFoeYYfq6Ax3f3ttgtLr5ZNTn","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" number"}}],"created":1799217760,"id":"chatcmpl-uBq3o3cGFoeYYfq6Ax3f3ttgtLr5ZNTn","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1799217760,"id":"chatcmpl-uBq3o3cGFoeYYfq6Ax3f3ttgtLr5ZNTn","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"i"}}],"created":1799217760,"id":"chatcmpl-uBq3o3cGFoeYYfq6Ax3f3ttgtLr5ZNTn","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"s"}}],"created":1799217760,"id":"chatcmpl-uBq3o3cGFoeYYfq6Ax3f3ttgtLr5ZNTn","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 927"}}],"created":1799217760,"id":"chatcmpl-uBq3o3cGFoeYYfq6Ax3f3ttgtLr5ZNTn","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1799217760,"id":"chatcmpl-uBq3o3cGFoeYYfq6Ax3f3ttgtLr5ZNTn","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1799217760,"id":"chatcmpl-uBq3o3cGFoeYYfq6Ax3f3ttgtLr5ZNTn","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1799217760,"id":"chatcmpl-uBq3o3cGFoeYYfq6Ax3f3ttgtLr5ZNTn","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":84,"total_tokens":97,"prompt_tokens_details":{"cached_tokens":83}},"timings":{"cache_n":83,"prompt_n":1,"prompt_ms":0.651,"prompt_per_token_ms":0.651,"prompt_per_second":1536.0983102918585,"predicted_n":13,"predicted_ms":2.829,"predicted_per_token_ms":0.21761538461538463,"predicted_per_second":4595.263343937787}}

        data: [DONE]

    chunks: '488@63 234@64 234@64 234@64 237@64 240@64 240@64 234@64 234@64 234@64 237@64 234@64 763@64 14@64'
version: 1
