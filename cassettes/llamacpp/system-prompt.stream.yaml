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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1799217770,"id":"chatcmpl-ODMxDVNOeQ7rd1tufn3SJwTWokBT7MiP","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"You"}}],"created":1799217770,"id":"chatcmpl-ODMxDVNOeQ7rd1tufn3SJwTWokBT7MiP","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" have"}}],"created":1799217770,"id":"chatcmpl-ODMxDVNOeQ7rd1tufn3SJwTWokBT7MiP","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" reache"}}],"created":1799217770,"id":"chatcmpl-ODMxDVNOeQ7rd1tufn3SJwTWokBT7MiP","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"d"}}],"created":1799217770,"id":"chatcmpl-ODMxDVNOeQ7rd1tufn3SJwTWokBT7MiP","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1799217771,"id":"chatcmpl-ODMxDVNOeQ7rd1tufn3SJwTWokBT7MiP","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Larksp"}}],"created":1799217771,"id":"chatcmpl-ODMxDVNOeQ7rd1tufn3SJwTWokBT7MiP","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"u"}}],"created":1799217771,"id":"chatcmpl-ODMxDVNOeQ7rd1tufn3SJwTWokBT7MiP","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"r"}}],"created":1799217771,"id":"chatcmpl-ODMxDVNOeQ7rd1tufn3SJwTWokBT7MiP","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Hotel"}}],"created":1799217771,"id":"chatcmpl-ODMxDVNOeQ7rd1tufn3SJwTWokBT7MiP","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1799217771,"id":"chatcmpl-ODMxDVNOeQ7rd1tufn3SJwTWokBT7MiP","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1799217771,"id":"chatcmpl-ODMxDVNOeQ7rd1tufn3SJwTWokBT7MiP","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1799217771,"id":"chatcmpl-ODMxDVNOeQ7rd1tufn3SJwTWokBT7MiP","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":99,"total_tokens":110,"prompt_tokens_details":{"cached_tokens":98}},"timings":{"cache_n":98,"prompt_n":1,"prompt_ms":0.834,"prompt_per_token_ms":0.834,"prompt_per_second":1199.0407673860911,"predicted_n":11,"predicted_ms":58.535,"predicted_per_token_ms":5.321363636363636,"predicted_per_second":187.9217562142308}}

        data: [DONE]

    chunks: '490@68 238@68 240@68 234@68 237@68 240@68 234@111 234@111 239@111 234@111 763@111 14@111'
version: 1
