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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899765,"id":"chatcmpl-O1maAuF4reWpyP8C9kf5SJojsoiYQmA6","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Unders"}}],"created":1798899765,"id":"chatcmpl-O1maAuF4reWpyP8C9kf5SJojsoiYQmA6","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"tood"}}],"created":1798899765,"id":"chatcmpl-O1maAuF4reWpyP8C9kf5SJojsoiYQmA6","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":", I"}}],"created":1798899765,"id":"chatcmpl-O1maAuF4reWpyP8C9kf5SJojsoiYQmA6","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" will"}}],"created":1798899765,"id":"chatcmpl-O1maAuF4reWpyP8C9kf5SJojsoiYQmA6","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" rememb"}}],"created":1798899765,"id":"chatcmpl-O1maAuF4reWpyP8C9kf5SJojsoiYQmA6","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"er"}}],"created":1798899765,"id":"chatcmpl-O1maAuF4reWpyP8C9kf5SJojsoiYQmA6","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798899765,"id":"chatcmpl-O1maAuF4reWpyP8C9kf5SJojsoiYQmA6","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798899765,"id":"chatcmpl-O1maAuF4reWpyP8C9kf5SJojsoiYQmA6","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798899765,"id":"chatcmpl-O1maAuF4reWpyP8C9kf5SJojsoiYQmA6","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899765,"id":"chatcmpl-O1maAuF4reWpyP8C9kf5SJojsoiYQmA6","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":26,"total_tokens":35,"prompt_tokens_details":{"cached_tokens":25}},"timings":{"cache_n":25,"prompt_n":1,"prompt_ms":0.26,"prompt_per_token_ms":0.26,"prompt_per_second":3846.153846153846,"predicted_n":9,"predicted_ms":1.965,"predicted_per_token_ms":0.21833333333333335,"predicted_per_second":4580.152671755724}}

        data: [DONE]

    chunks: '493@3 237@4 236@4 238@4 240@4 235@4 236@4 234@5 758@5 14@5'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899765,"id":"chatcmpl-Q6KsJL8IqunpxxWqtHA7vWTz4lY1BxQ8","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Your"}}],"created":1798899765,"id":"chatcmpl-Q6KsJL8IqunpxxWqtHA7vWTz4lY1BxQ8","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cat"}}],"created":1798899765,"id":"chatcmpl-Q6KsJL8IqunpxxWqtHA7vWTz4lY1BxQ8","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is called"}}],"created":1798899765,"id":"chatcmpl-Q6KsJL8IqunpxxWqtHA7vWTz4lY1BxQ8","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Biscui"}}],"created":1798899765,"id":"chatcmpl-Q6KsJL8IqunpxxWqtHA7vWTz4lY1BxQ8","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"t"}}],"created":1798899765,"id":"chatcmpl-Q6KsJL8IqunpxxWqtHA7vWTz4lY1BxQ8","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798899765,"id":"chatcmpl-Q6KsJL8IqunpxxWqtHA7vWTz4lY1BxQ8","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798899765,"id":"chatcmpl-Q6KsJL8IqunpxxWqtHA7vWTz4lY1BxQ8","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899765,"id":"chatcmpl-Q6KsJL8IqunpxxWqtHA7vWTz4lY1BxQ8","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":53,"total_tokens":60,"prompt_tokens_details":{"cached_tokens":34}},"timings":{"cache_n":34,"prompt_n":19,"prompt_ms":0.949,"prompt_per_token_ms":0.04994736842105263,"prompt_per_second":20021.074815595366,"predicted_n":7,"predicted_ms":1.221,"predicted_per_token_ms":0.17442857142857143,"predicted_per_second":5733.0057330057325}}

        data: [DONE]

    chunks: '491@6 237@6 243@7 240@7 234@7 234@7 777@7 14@7'
version: 1
