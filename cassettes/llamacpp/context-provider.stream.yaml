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
      - '241'
    body: '{"model":"stand-in","messages":[{"role":"system","content":"Answer in one sentence.\n\nThe user''s home town is Valparaiso."},{"role":"user","content":"Remind me, what is my home town?"}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1799217762,"id":"chatcmpl-Yx3WBObHtc3lnO5RrKJO62exiqA32rEl","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Y"}}],"created":1799217762,"id":"chatcmpl-Yx3WBObHtc3lnO5RrKJO62exiqA32rEl","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"o"}}],"created":1799217762,"id":"chatcmpl-Yx3WBObHtc3lnO5RrKJO62exiqA32rEl","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"u"}}],"created":1799217762,"id":"chatcmpl-Yx3WBObHtc3lnO5RrKJO62exiqA32rEl","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"r"}}],"created":1799217762,"id":"chatcmpl-Yx3WBObHtc3lnO5RrKJO62exiqA32rEl","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" home"}}],"created":1799217762,"id":"chatcmpl-Yx3WBObHtc3lnO5RrKJO62exiqA32rEl","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" town"}}],"created":1799217762,"id":"chatcmpl-Yx3WBObHtc3lnO5RrKJO62exiqA32rEl","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1799217762,"id":"chatcmpl-Yx3WBObHtc3lnO5RrKJO62exiqA32rEl","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"i"}}],"created":1799217762,"id":"chatcmpl-Yx3WBObHtc3lnO5RrKJO62exiqA32rEl","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"s"}}],"created":1799217762,"id":"chatcmpl-Yx3WBObHtc3lnO5RrKJO62exiqA32rEl","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Valpar"}}],"created":1799217762,"id":"chatcmpl-Yx3WBObHtc3lnO5RrKJO62exiqA32rEl","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"aiso"}}],"created":1799217763,"id":"chatcmpl-Yx3WBObHtc3lnO5RrKJO62exiqA32rEl","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1799217763,"id":"chatcmpl-Yx3WBObHtc3lnO5RrKJO62exiqA32rEl","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1799217763,"id":"chatcmpl-Yx3WBObHtc3lnO5RrKJO62exiqA32rEl","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1799217763,"id":"chatcmpl-Yx3WBObHtc3lnO5RrKJO62exiqA32rEl","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":102,"total_tokens":115,"prompt_tokens_details":{"cached_tokens":101}},"timings":{"cache_n":101,"prompt_n":1,"prompt_ms":0.584,"prompt_per_token_ms":0.584,"prompt_per_second":1712.328767123288,"predicted_n":13,"predicted_ms":35.863,"predicted_per_token_ms":2.7586923076923076,"predicted_per_second":362.4905891866269}}

        data: [DONE]

    chunks: '488@49 234@49 234@49 234@49 238@49 238@49 234@49 234@58 234@59 240@59 237@106 234@106 766@106 14@107'
version: 1
