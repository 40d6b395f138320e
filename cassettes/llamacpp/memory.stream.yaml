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
      - '171'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"My cat is called Biscuit. Please just acknowledge that."}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1799217762,"id":"chatcmpl-1d3I1xLToBVSzv6j5ZiEkjI1VG7dtD1F","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Unders"}}],"created":1799217762,"id":"chatcmpl-1d3I1xLToBVSzv6j5ZiEkjI1VG7dtD1F","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"tood"}}],"created":1799217762,"id":"chatcmpl-1d3I1xLToBVSzv6j5ZiEkjI1VG7dtD1F","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1799217762,"id":"chatcmpl-1d3I1xLToBVSzv6j5ZiEkjI1VG7dtD1F","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1799217762,"id":"chatcmpl-1d3I1xLToBVSzv6j5ZiEkjI1VG7dtD1F","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"I"}}],"created":1799217762,"id":"chatcmpl-1d3I1xLToBVSzv6j5ZiEkjI1VG7dtD1F","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" will"}}],"created":1799217762,"id":"chatcmpl-1d3I1xLToBVSzv6j5ZiEkjI1VG7dtD1F","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" rememb"}}],"created":1799217762,"id":"chatcmpl-1d3I1xLToBVSzv6j5ZiEkjI1VG7dtD1F","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"e"}}],"created":1799217762,"id":"chatcmpl-1d3I1xLToBVSzv6j5ZiEkjI1VG7dtD1F","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"r"}}],"created":1799217762,"id":"chatcmpl-1d3I1xLToBVSzv6j5ZiEkjI1VG7dtD1F","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it."}}],"created":1799217762,"id":"chatcmpl-1d3I1xLToBVSzv6j5ZiEkjI1VG7dtD1F","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1799217762,"id":"chatcmpl-1d3I1xLToBVSzv6j5ZiEkjI1VG7dtD1F","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1799217762,"id":"chatcmpl-1d3I1xLToBVSzv6j5ZiEkjI1VG7dtD1F","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":47,"total_tokens":58,"prompt_tokens_details":{"cached_tokens":46}},"timings":{"cache_n":46,"prompt_n":1,"prompt_ms":0.449,"prompt_per_token_ms":0.449,"prompt_per_second":2227.1714922048996,"predicted_n":11,"predicted_ms":15.282,"predicted_per_token_ms":1.3892727272727272,"predicted_per_second":719.8010731579636}}

        data: [DONE]

    chunks: '493@121 237@121 234@122 234@122 234@122 238@122 240@122 234@122 234@122 237@122 763@122 14@122'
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
      - '292'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"My cat is called Biscuit. Please just acknowledge that."},{"role":"assistant","content":"Understood, I will remember it."},{"role":"user","content":"What is the name of my cat?"}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1799217762,"id":"chatcmpl-ausLhhM4z9UaFQxtqXtyrWp4KI9FFA8N","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Your"}}],"created":1799217762,"id":"chatcmpl-ausLhhM4z9UaFQxtqXtyrWp4KI9FFA8N","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cat"}}],"created":1799217762,"id":"chatcmpl-ausLhhM4z9UaFQxtqXtyrWp4KI9FFA8N","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1799217762,"id":"chatcmpl-ausLhhM4z9UaFQxtqXtyrWp4KI9FFA8N","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"i"}}],"created":1799217762,"id":"chatcmpl-ausLhhM4z9UaFQxtqXtyrWp4KI9FFA8N","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"s"}}],"created":1799217762,"id":"chatcmpl-ausLhhM4z9UaFQxtqXtyrWp4KI9FFA8N","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" called"}}],"created":1799217762,"id":"chatcmpl-ausLhhM4z9UaFQxtqXtyrWp4KI9FFA8N","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Biscui"}}],"created":1799217762,"id":"chatcmpl-ausLhhM4z9UaFQxtqXtyrWp4KI9FFA8N","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"t"}}],"created":1799217762,"id":"chatcmpl-ausLhhM4z9UaFQxtqXtyrWp4KI9FFA8N","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1799217762,"id":"chatcmpl-ausLhhM4z9UaFQxtqXtyrWp4KI9FFA8N","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1799217762,"id":"chatcmpl-ausLhhM4z9UaFQxtqXtyrWp4KI9FFA8N","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1799217762,"id":"chatcmpl-ausLhhM4z9UaFQxtqXtyrWp4KI9FFA8N","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":100,"total_tokens":110,"prompt_tokens_details":{"cached_tokens":47}},"timings":{"cache_n":47,"prompt_n":53,"prompt_ms":15.51,"prompt_per_token_ms":0.2926415094339623,"prompt_per_second":3417.150225660864,"predicted_n":10,"predicted_ms":31.586,"predicted_per_token_ms":3.1586,"predicted_per_second":316.5959602355474}}

        data: [DONE]

    chunks: '491@127 237@127 234@127 234@127 234@127 240@127 240@128 234@128 234@128 766@128 14@128'
version: 1
