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
      - '242'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Give the capital of Japan as a JSON object with the keys \"country\" and \"capital\"."}],"response_format":{"type":"json_object"},"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899765,"id":"chatcmpl-FM4vWWpJT8ON4IMQXNmheXgBqD5tUKJ3","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"{"}}],"created":1798899765,"id":"chatcmpl-FM4vWWpJT8ON4IMQXNmheXgBqD5tUKJ3","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\""}}],"created":1798899765,"id":"chatcmpl-FM4vWWpJT8ON4IMQXNmheXgBqD5tUKJ3","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"countr"}}],"created":1798899765,"id":"chatcmpl-FM4vWWpJT8ON4IMQXNmheXgBqD5tUKJ3","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"y\""}}],"created":1798899765,"id":"chatcmpl-FM4vWWpJT8ON4IMQXNmheXgBqD5tUKJ3","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798899765,"id":"chatcmpl-FM4vWWpJT8ON4IMQXNmheXgBqD5tUKJ3","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \""}}],"created":1798899765,"id":"chatcmpl-FM4vWWpJT8ON4IMQXNmheXgBqD5tUKJ3","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Japan"}}],"created":1798899765,"id":"chatcmpl-FM4vWWpJT8ON4IMQXNmheXgBqD5tUKJ3","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\","}}],"created":1798899765,"id":"chatcmpl-FM4vWWpJT8ON4IMQXNmheXgBqD5tUKJ3","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \"capita"}}],"created":1798899765,"id":"chatcmpl-FM4vWWpJT8ON4IMQXNmheXgBqD5tUKJ3","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"l\""}}],"created":1798899765,"id":"chatcmpl-FM4vWWpJT8ON4IMQXNmheXgBqD5tUKJ3","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":": "}}],"created":1798899765,"id":"chatcmpl-FM4vWWpJT8ON4IMQXNmheXgBqD5tUKJ3","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"Tokyo"}}],"created":1798899765,"id":"chatcmpl-FM4vWWpJT8ON4IMQXNmheXgBqD5tUKJ3","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"}"}}],"created":1798899765,"id":"chatcmpl-FM4vWWpJT8ON4IMQXNmheXgBqD5tUKJ3","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798899765,"id":"chatcmpl-FM4vWWpJT8ON4IMQXNmheXgBqD5tUKJ3","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899765,"id":"chatcmpl-FM4vWWpJT8ON4IMQXNmheXgBqD5tUKJ3","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":61,"total_tokens":75,"prompt_tokens_details":{"cached_tokens":60}},"timings":{"cache_n":60,"prompt_n":1,"prompt_ms":0.289,"prompt_per_token_ms":0.289,"prompt_per_second":3460.2076124567475,"predicted_n":14,"predicted_ms":5.703,"predicted_per_token_ms":0.40735714285714286,"predicted_per_second":2454.8483254427492}}

        data: [DONE]

    chunks: '488@4 235@4 239@4 236@4 234@6 236@6 238@6 236@6 242@6 236@7 235@7 240@8 236@8 764@8 14@9'
version: 1
