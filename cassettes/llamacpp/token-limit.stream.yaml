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
      - '187'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Write five hundred words on the history of lighthouses."}],"stream":true,"stream_options":{"include_usage":true},"max_tokens":16}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1799217777,"id":"chatcmpl-0kqqYMzNiaF8CHVpZC1boos2TGiyxDbT","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Long"}}],"created":1799217777,"id":"chatcmpl-0kqqYMzNiaF8CHVpZC1boos2TGiyxDbT","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" before"}}],"created":1799217777,"id":"chatcmpl-0kqqYMzNiaF8CHVpZC1boos2TGiyxDbT","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" any"}}],"created":1799217777,"id":"chatcmpl-0kqqYMzNiaF8CHVpZC1boos2TGiyxDbT","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tower"}}],"created":1799217777,"id":"chatcmpl-0kqqYMzNiaF8CHVpZC1boos2TGiyxDbT","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" was"}}],"created":1799217777,"id":"chatcmpl-0kqqYMzNiaF8CHVpZC1boos2TGiyxDbT","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" built"}}],"created":1799217777,"id":"chatcmpl-0kqqYMzNiaF8CHVpZC1boos2TGiyxDbT","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1799217777,"id":"chatcmpl-0kqqYMzNiaF8CHVpZC1boos2TGiyxDbT","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sailor"}}],"created":1799217777,"id":"chatcmpl-0kqqYMzNiaF8CHVpZC1boos2TGiyxDbT","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"s"}}],"created":1799217777,"id":"chatcmpl-0kqqYMzNiaF8CHVpZC1boos2TGiyxDbT","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" steere"}}],"created":1799217777,"id":"chatcmpl-0kqqYMzNiaF8CHVpZC1boos2TGiyxDbT","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"d"}}],"created":1799217777,"id":"chatcmpl-0kqqYMzNiaF8CHVpZC1boos2TGiyxDbT","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" by"}}],"created":1799217777,"id":"chatcmpl-0kqqYMzNiaF8CHVpZC1boos2TGiyxDbT","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fires"}}],"created":1799217777,"id":"chatcmpl-0kqqYMzNiaF8CHVpZC1boos2TGiyxDbT","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lit"}}],"created":1799217777,"id":"chatcmpl-0kqqYMzNiaF8CHVpZC1boos2TGiyxDbT","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" on"}}],"created":1799217777,"id":"chatcmpl-0kqqYMzNiaF8CHVpZC1boos2TGiyxDbT","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hillto"}}],"created":1799217777,"id":"chatcmpl-0kqqYMzNiaF8CHVpZC1boos2TGiyxDbT","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1799217777,"id":"chatcmpl-0kqqYMzNiaF8CHVpZC1boos2TGiyxDbT","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1799217777,"id":"chatcmpl-0kqqYMzNiaF8CHVpZC1boos2TGiyxDbT","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":49,"total_tokens":65,"prompt_tokens_details":{"cached_tokens":48}},"timings":{"cache_n":48,"prompt_n":1,"prompt_ms":1.016,"prompt_per_token_ms":1.016,"prompt_per_second":984.251968503937,"predicted_n":16,"predicted_ms":104.835,"predicted_per_token_ms":6.5521875,"predicted_per_second":152.62078504316307}}

        data: [DONE]

    chunks: '491@102 240@102 237@142 239@142 237@142 239@142 234@142 240@142 234@143 240@143 234@165 236@166 239@166 237@166 236@166 240@166 756@166 14@166'
version: 1
