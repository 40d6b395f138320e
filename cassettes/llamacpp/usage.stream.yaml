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
      - '140'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Greet me in a few words."}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899766,"id":"chatcmpl-2sb2Zv7kuLjiGP1KyTsImbdSkPF3UIrK","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798899766,"id":"chatcmpl-2sb2Zv7kuLjiGP1KyTsImbdSkPF3UIrK","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":", and"}}],"created":1798899766,"id":"chatcmpl-2sb2Zv7kuLjiGP1KyTsImbdSkPF3UIrK","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" welcom"}}],"created":1798899766,"id":"chatcmpl-2sb2Zv7kuLjiGP1KyTsImbdSkPF3UIrK","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"e"}}],"created":1798899766,"id":"chatcmpl-2sb2Zv7kuLjiGP1KyTsImbdSkPF3UIrK","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"!"}}],"created":1798899766,"id":"chatcmpl-2sb2Zv7kuLjiGP1KyTsImbdSkPF3UIrK","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798899766,"id":"chatcmpl-2sb2Zv7kuLjiGP1KyTsImbdSkPF3UIrK","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899766,"id":"chatcmpl-2sb2Zv7kuLjiGP1KyTsImbdSkPF3UIrK","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":18,"total_tokens":24,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":1,"prompt_ms":0.25,"prompt_per_token_ms":0.25,"prompt_per_second":4000.0,"predicted_n":6,"predicted_ms":0.924,"predicted_per_token_ms":0.154,"predicted_per_second":6493.506493506493}}

        data: [DONE]

    chunks: '492@4 238@4 240@4 234@4 234@4 733@4 14@4'
version: 1
