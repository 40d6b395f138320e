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
      - '250'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"My new locker number is 927."},{"role":"assistant","content":"Noted as well."},{"role":"user","content":"What is my new locker number?"}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899765,"id":"chatcmpl-SX8MMRiDYfXaNlOxYBhUA9c1CaFxVOze","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Your new"}}],"created":1798899765,"id":"chatcmpl-SX8MMRiDYfXaNlOxYBhUA9c1CaFxVOze","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" locker"}}],"created":1798899765,"id":"chatcmpl-SX8MMRiDYfXaNlOxYBhUA9c1CaFxVOze","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" number is"}}],"created":1798899765,"id":"chatcmpl-SX8MMRiDYfXaNlOxYBhUA9c1CaFxVOze","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 927"}}],"created":1798899765,"id":"chatcmpl-SX8MMRiDYfXaNlOxYBhUA9c1CaFxVOze","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798899765,"id":"chatcmpl-SX8MMRiDYfXaNlOxYBhUA9c1CaFxVOze","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798899765,"id":"chatcmpl-SX8MMRiDYfXaNlOxYBhUA9c1CaFxVOze","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899765,"id":"chatcmpl-SX8MMRiDYfXaNlOxYBhUA9c1CaFxVOze","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":77,"total_tokens":83,"prompt_tokens_details":{"cached_tokens":76}},"timings":{"cache_n":76,"prompt_n":1,"prompt_ms":0.299,"prompt_per_token_ms":0.299,"prompt_per_second":3344.481605351171,"predicted_n":6,"predicted_ms":3.354,"predicted_per_token_ms":0.559,"predicted_per_second":1788.9087656529518}}

        data: [DONE]

    chunks: '495@7 240@7 243@7 237@9 234@9 747@9 14@9'
version: 1
