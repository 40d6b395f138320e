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
      - '239'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Spell out the names of the first five Greek letters in lower-case English, in order, and add nothing else."}],"stop":["delta"],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1799217770,"id":"chatcmpl-48Z7atHA9TQGHDVxnuMG2GgEMwGHjW3V","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"alpha"}}],"created":1799217770,"id":"chatcmpl-48Z7atHA9TQGHDVxnuMG2GgEMwGHjW3V","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" beta"}}],"created":1799217770,"id":"chatcmpl-48Z7atHA9TQGHDVxnuMG2GgEMwGHjW3V","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" gamma"}}],"created":1799217770,"id":"chatcmpl-48Z7atHA9TQGHDVxnuMG2GgEMwGHjW3V","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1799217770,"id":"chatcmpl-48Z7atHA9TQGHDVxnuMG2GgEMwGHjW3V","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":105,"prompt_n":1,"prompt_ms":1.122,"prompt_per_token_ms":1.122,"prompt_per_second":891.26559714795,"predicted_n":4,"predicted_ms":12.161,"predicted_per_token_ms":3.04025,"predicted_per_second":328.9203190527095}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1799217770,"id":"chatcmpl-48Z7atHA9TQGHDVxnuMG2GgEMwGHjW3V","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1799217770,"id":"chatcmpl-48Z7atHA9TQGHDVxnuMG2GgEMwGHjW3V","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":106,"total_tokens":110,"prompt_tokens_details":{"cached_tokens":105}},"timings":{"cache_n":105,"prompt_n":1,"prompt_ms":1.122,"prompt_per_token_ms":1.122,"prompt_per_second":891.26559714795,"predicted_n":4,"predicted_ms":12.161,"predicted_per_token_ms":3.04025,"predicted_per_second":328.9203190527095}}

        data: [DONE]

    chunks: '492@77 238@77 239@77 467@77 751@77 14@77'
version: 1
