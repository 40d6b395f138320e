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
      - '196'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"请把“你好，世界 🌏”原样重复一遍，不要添加别的内容。"}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1799217760,"id":"chatcmpl-q7MOfk1Ndzc3aO6RXEUkG5uKTeVR2Fzg","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"你好，世"}}],"created":1799217760,"id":"chatcmpl-q7MOfk1Ndzc3aO6RXEUkG5uKTeVR2Fzg","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"界"}}],"created":1799217760,"id":"chatcmpl-q7MOfk1Ndzc3aO6RXEUkG5uKTeVR2Fzg","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1799217760,"id":"chatcmpl-q7MOfk1Ndzc3aO6RXEUkG5uKTeVR2Fzg","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"🌏"}}],"created":1799217760,"id":"chatcmpl-q7MOfk1Ndzc3aO6RXEUkG5uKTeVR2Fzg","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1799217760,"id":"chatcmpl-q7MOfk1Ndzc3aO6RXEUkG5uKTeVR2Fzg","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1799217760,"id":"chatcmpl-q7MOfk1Ndzc3aO6RXEUkG5uKTeVR2Fzg","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":74,"total_tokens":84,"prompt_tokens_details":{"cached_tokens":73}},"timings":{"cache_n":73,"prompt_n":1,"prompt_ms":0.696,"prompt_per_token_ms":0.696,"prompt_per_second":1436.7816091954023,"predicted_n":10,"predicted_ms":2.271,"predicted_per_token_ms":0.2271,"predicted_per_second":4403.346543372963}}

        data: [DONE]

    chunks: '499@134 236@134 234@134 237@134 750@134 14@135'
version: 1
