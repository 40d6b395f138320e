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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1799217782,"id":"chatcmpl-D4xiNQ0YPK1aemsKb5UCHlmYRjDY8G2Q","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1799217782,"id":"chatcmpl-D4xiNQ0YPK1aemsKb5UCHlmYRjDY8G2Q","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1799217782,"id":"chatcmpl-D4xiNQ0YPK1aemsKb5UCHlmYRjDY8G2Q","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1799217782,"id":"chatcmpl-D4xiNQ0YPK1aemsKb5UCHlmYRjDY8G2Q","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" welcom"}}],"created":1799217782,"id":"chatcmpl-D4xiNQ0YPK1aemsKb5UCHlmYRjDY8G2Q","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"e"}}],"created":1799217782,"id":"chatcmpl-D4xiNQ0YPK1aemsKb5UCHlmYRjDY8G2Q","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"!"}}],"created":1799217782,"id":"chatcmpl-D4xiNQ0YPK1aemsKb5UCHlmYRjDY8G2Q","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1799217782,"id":"chatcmpl-D4xiNQ0YPK1aemsKb5UCHlmYRjDY8G2Q","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1799217782,"id":"chatcmpl-D4xiNQ0YPK1aemsKb5UCHlmYRjDY8G2Q","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":21,"total_tokens":28,"prompt_tokens_details":{"cached_tokens":20}},"timings":{"cache_n":20,"prompt_n":1,"prompt_ms":0.718,"prompt_per_token_ms":0.718,"prompt_per_second":1392.757660167131,"predicted_n":7,"predicted_ms":1.971,"predicted_per_token_ms":0.2815714285714286,"predicted_per_second":3551.4967021816337}}

        data: [DONE]

    chunks: '492@128 234@128 237@129 240@129 234@129 234@129 760@129 14@129'
version: 1
