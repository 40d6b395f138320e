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
      - '210'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Repeat \"alpha beta gamma delta epsilon\" in lower case and add nothing else."}],"stop":["delta"],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899766,"id":"chatcmpl-1DpYniGmxj0rM4mZo3lHueYKoOkROdGc","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"alpha"}}],"created":1798899766,"id":"chatcmpl-1DpYniGmxj0rM4mZo3lHueYKoOkROdGc","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" beta"}}],"created":1798899766,"id":"chatcmpl-1DpYniGmxj0rM4mZo3lHueYKoOkROdGc","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" gamma"}}],"created":1798899766,"id":"chatcmpl-1DpYniGmxj0rM4mZo3lHueYKoOkROdGc","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798899766,"id":"chatcmpl-1DpYniGmxj0rM4mZo3lHueYKoOkROdGc","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":43,"prompt_n":1,"prompt_ms":0.287,"prompt_per_token_ms":0.287,"prompt_per_second":3484.3205574912895,"predicted_n":4,"predicted_ms":0.572,"predicted_per_token_ms":0.143,"predicted_per_second":6993.006993006994}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798899766,"id":"chatcmpl-1DpYniGmxj0rM4mZo3lHueYKoOkROdGc","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899766,"id":"chatcmpl-1DpYniGmxj0rM4mZo3lHueYKoOkROdGc","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":44,"total_tokens":48,"prompt_tokens_details":{"cached_tokens":43}},"timings":{"cache_n":43,"prompt_n":1,"prompt_ms":0.287,"prompt_per_token_ms":0.287,"prompt_per_second":3484.3205574912895,"predicted_n":4,"predicted_ms":0.572,"predicted_per_token_ms":0.143,"predicted_per_second":6993.006993006994}}

        data: [DONE]

    chunks: '492@4 238@4 239@4 466@4 747@4 14@4'
version: 1
