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
      - '132'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"My cat is called Biscuit. Please just acknowledge that."}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Keep-Alive:
      - 'timeout=5, max=100'
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '649'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Understood, I will remember it."}}],"created":1798899765,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":26,"total_tokens":35,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-0jOFjuK4L3xMWU3WPcWZ0Y5ZXPXPsgSJ","timings":{"cache_n":17,"prompt_n":9,"prompt_ms":0.543,"prompt_per_token_ms":0.060333333333333336,"prompt_per_second":16574.585635359115,"predicted_n":9,"predicted_ms":1.482,"predicted_per_token_ms":0.16466666666666666,"predicted_per_second":6072.8744939271255}}'
    chunks: '649@7'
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
      - '253'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"My cat is called Biscuit. Please just acknowledge that."},{"role":"assistant","content":"Understood, I will remember it."},{"role":"user","content":"What is the name of my cat?"}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Keep-Alive:
      - 'timeout=5, max=100'
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '644'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Your cat is called Biscuit."}}],"created":1798899765,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":53,"total_tokens":60,"prompt_tokens_details":{"cached_tokens":34}},"id":"chatcmpl-Q9wpri0AAGUvpaDmB7Q5fV48PkQcVxiX","timings":{"cache_n":34,"prompt_n":19,"prompt_ms":0.992,"prompt_per_token_ms":0.05221052631578947,"prompt_per_second":19153.225806451614,"predicted_n":7,"predicted_ms":1.186,"predicted_per_token_ms":0.16942857142857143,"predicted_per_second":5902.192242833053}}'
    chunks: '644@5'
version: 1
