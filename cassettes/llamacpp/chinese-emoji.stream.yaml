metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:45211'
      model: stand-in
      server: llama.cpp b1-3c585b3
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:45211/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:45211'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899765,"id":"chatcmpl-VqrAhMrmVNbSL8xMZqlnfO2LdiPhi8IR","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"你好"}}],"created":1798899765,"id":"chatcmpl-VqrAhMrmVNbSL8xMZqlnfO2LdiPhi8IR","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"，"}}],"created":1798899765,"id":"chatcmpl-VqrAhMrmVNbSL8xMZqlnfO2LdiPhi8IR","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"世界"}}],"created":1798899765,"id":"chatcmpl-VqrAhMrmVNbSL8xMZqlnfO2LdiPhi8IR","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 🌏"}}],"created":1798899765,"id":"chatcmpl-VqrAhMrmVNbSL8xMZqlnfO2LdiPhi8IR","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798899765,"id":"chatcmpl-VqrAhMrmVNbSL8xMZqlnfO2LdiPhi8IR","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899765,"id":"chatcmpl-VqrAhMrmVNbSL8xMZqlnfO2LdiPhi8IR","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":53,"total_tokens":58,"prompt_tokens_details":{"cached_tokens":52}},"timings":{"cache_n":52,"prompt_n":1,"prompt_ms":0.385,"prompt_per_token_ms":0.385,"prompt_per_second":2597.402597402597,"predicted_n":5,"predicted_ms":0.786,"predicted_per_token_ms":0.1572,"predicted_per_second":6361.323155216285}}

        data: [DONE]

    chunks: '493@5 236@5 239@5 238@5 747@6 14@6'
version: 1
