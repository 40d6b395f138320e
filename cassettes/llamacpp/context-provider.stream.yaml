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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899765,"id":"chatcmpl-lHY8eqlWNwpFUY2v9edvxZ0I8YB6u0dB","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Your home"}}],"created":1798899765,"id":"chatcmpl-lHY8eqlWNwpFUY2v9edvxZ0I8YB6u0dB","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" town"}}],"created":1798899765,"id":"chatcmpl-lHY8eqlWNwpFUY2v9edvxZ0I8YB6u0dB","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is Valpar"}}],"created":1798899765,"id":"chatcmpl-lHY8eqlWNwpFUY2v9edvxZ0I8YB6u0dB","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"aiso"}}],"created":1798899765,"id":"chatcmpl-lHY8eqlWNwpFUY2v9edvxZ0I8YB6u0dB","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798899765,"id":"chatcmpl-lHY8eqlWNwpFUY2v9edvxZ0I8YB6u0dB","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798899765,"id":"chatcmpl-lHY8eqlWNwpFUY2v9edvxZ0I8YB6u0dB","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899765,"id":"chatcmpl-lHY8eqlWNwpFUY2v9edvxZ0I8YB6u0dB","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":81,"total_tokens":87,"prompt_tokens_details":{"cached_tokens":80}},"timings":{"cache_n":80,"prompt_n":1,"prompt_ms":0.476,"prompt_per_token_ms":0.476,"prompt_per_second":2100.840336134454,"predicted_n":6,"predicted_ms":1.411,"predicted_per_token_ms":0.23516666666666666,"predicted_per_second":4252.303330970943}}

        data: [DONE]

    chunks: '496@3 238@3 243@3 237@4 234@5 760@5 14@5'
version: 1
