metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:46615'
      model: stand-in
      server: llama.cpp b1-3c585b3
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:46615/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:46615'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899534,"id":"chatcmpl-nqRksrRTFn4O1V5KpL2aVkAxx9I1ATd4","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"你好"}}],"created":1798899534,"id":"chatcmpl-nqRksrRTFn4O1V5KpL2aVkAxx9I1ATd4","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"，"}}],"created":1798899534,"id":"chatcmpl-nqRksrRTFn4O1V5KpL2aVkAxx9I1ATd4","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"世界"}}],"created":1798899534,"id":"chatcmpl-nqRksrRTFn4O1V5KpL2aVkAxx9I1ATd4","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 🌏"}}],"created":1798899534,"id":"chatcmpl-nqRksrRTFn4O1V5KpL2aVkAxx9I1ATd4","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798899534,"id":"chatcmpl-nqRksrRTFn4O1V5KpL2aVkAxx9I1ATd4","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899534,"id":"chatcmpl-nqRksrRTFn4O1V5KpL2aVkAxx9I1ATd4","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":53,"total_tokens":58,"prompt_tokens_details":{"cached_tokens":52}},"timings":{"cache_n":52,"prompt_n":1,"prompt_ms":0.304,"prompt_per_token_ms":0.304,"prompt_per_second":3289.4736842105262,"predicted_n":5,"predicted_ms":5.11,"predicted_per_token_ms":1.022,"predicted_per_second":978.4735812133072}}

        data: [DONE]

    chunks: '493@8 236@8 239@8 238@8 746@8 14@8'
    status:
      message: OK
      code: 200
version: 1
