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
      - '242'
    body: '{"model":"stand-in","messages":[{"role":"system","content":"You are the help desk of the Larkspur Hotel. Answer in one sentence."},{"role":"user","content":"Which hotel have I reached?"}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899766,"id":"chatcmpl-EMSxev12WqOIZkapoeSAaGoBHbSit6tH","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"You"}}],"created":1798899766,"id":"chatcmpl-EMSxev12WqOIZkapoeSAaGoBHbSit6tH","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" have"}}],"created":1798899766,"id":"chatcmpl-EMSxev12WqOIZkapoeSAaGoBHbSit6tH","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" reache"}}],"created":1798899766,"id":"chatcmpl-EMSxev12WqOIZkapoeSAaGoBHbSit6tH","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"d"}}],"created":1798899766,"id":"chatcmpl-EMSxev12WqOIZkapoeSAaGoBHbSit6tH","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the Larksp"}}],"created":1798899766,"id":"chatcmpl-EMSxev12WqOIZkapoeSAaGoBHbSit6tH","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ur"}}],"created":1798899766,"id":"chatcmpl-EMSxev12WqOIZkapoeSAaGoBHbSit6tH","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Hotel"}}],"created":1798899766,"id":"chatcmpl-EMSxev12WqOIZkapoeSAaGoBHbSit6tH","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798899766,"id":"chatcmpl-EMSxev12WqOIZkapoeSAaGoBHbSit6tH","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798899766,"id":"chatcmpl-EMSxev12WqOIZkapoeSAaGoBHbSit6tH","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899766,"id":"chatcmpl-EMSxev12WqOIZkapoeSAaGoBHbSit6tH","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":74,"total_tokens":83,"prompt_tokens_details":{"cached_tokens":73}},"timings":{"cache_n":73,"prompt_n":1,"prompt_ms":0.286,"prompt_per_token_ms":0.286,"prompt_per_second":3496.503496503497,"predicted_n":9,"predicted_ms":2.37,"predicted_per_token_ms":0.26333333333333336,"predicted_per_second":3797.4683544303793}}

        data: [DONE]

    chunks: '490@5 238@5 240@5 234@5 244@5 235@5 239@5 234@5 760@6 14@6'
version: 1
