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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899766,"id":"chatcmpl-yK07WIrzOaJ0pSDFvieWfgxAnFN6gSYM","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Long"}}],"created":1798899766,"id":"chatcmpl-yK07WIrzOaJ0pSDFvieWfgxAnFN6gSYM","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" before"}}],"created":1798899766,"id":"chatcmpl-yK07WIrzOaJ0pSDFvieWfgxAnFN6gSYM","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" any"}}],"created":1798899766,"id":"chatcmpl-yK07WIrzOaJ0pSDFvieWfgxAnFN6gSYM","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tower"}}],"created":1798899766,"id":"chatcmpl-yK07WIrzOaJ0pSDFvieWfgxAnFN6gSYM","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" was built"}}],"created":1798899766,"id":"chatcmpl-yK07WIrzOaJ0pSDFvieWfgxAnFN6gSYM","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":", sailor"}}],"created":1798899766,"id":"chatcmpl-yK07WIrzOaJ0pSDFvieWfgxAnFN6gSYM","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"s steere"}}],"created":1798899766,"id":"chatcmpl-yK07WIrzOaJ0pSDFvieWfgxAnFN6gSYM","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"d by"}}],"created":1798899766,"id":"chatcmpl-yK07WIrzOaJ0pSDFvieWfgxAnFN6gSYM","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fires"}}],"created":1798899766,"id":"chatcmpl-yK07WIrzOaJ0pSDFvieWfgxAnFN6gSYM","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lit"}}],"created":1798899766,"id":"chatcmpl-yK07WIrzOaJ0pSDFvieWfgxAnFN6gSYM","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" on"}}],"created":1798899766,"id":"chatcmpl-yK07WIrzOaJ0pSDFvieWfgxAnFN6gSYM","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hillto"}}],"created":1798899766,"id":"chatcmpl-yK07WIrzOaJ0pSDFvieWfgxAnFN6gSYM","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ps"}}],"created":1798899766,"id":"chatcmpl-yK07WIrzOaJ0pSDFvieWfgxAnFN6gSYM","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":". Raisin"}}],"created":1798899766,"id":"chatcmpl-yK07WIrzOaJ0pSDFvieWfgxAnFN6gSYM","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"g the"}}],"created":1798899766,"id":"chatcmpl-yK07WIrzOaJ0pSDFvieWfgxAnFN6gSYM","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" flame"}}],"created":1798899766,"id":"chatcmpl-yK07WIrzOaJ0pSDFvieWfgxAnFN6gSYM","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798899766,"id":"chatcmpl-yK07WIrzOaJ0pSDFvieWfgxAnFN6gSYM","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899766,"id":"chatcmpl-yK07WIrzOaJ0pSDFvieWfgxAnFN6gSYM","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":44,"total_tokens":60,"prompt_tokens_details":{"cached_tokens":43}},"timings":{"cache_n":43,"prompt_n":1,"prompt_ms":0.269,"prompt_per_token_ms":0.269,"prompt_per_second":3717.472118959108,"predicted_n":16,"predicted_ms":2.821,"predicted_per_token_ms":0.1763125,"predicted_per_second":5671.747607231478}}

        data: [DONE]

    chunks: '491@6 240@6 237@6 239@6 243@6 241@7 241@7 237@7 239@7 237@7 236@7 240@7 235@7 241@7 238@7 239@7 754@7 14@8'
version: 1
