metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:33425'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:33425/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:33425'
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
      Content-Type:
      - application/json
      Date:
      - 'Sat, 02 Jan 2027 14:22:36 GMT'
      Content-Length:
      - '313'
    body:
      string: |+
        {"id":"chatcmpl-857","object":"chat.completion","created":1798899756,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Understood, I will remember it."},"finish_reason":"stop"}],"usage":{"prompt_tokens":26,"completion_tokens":9,"total_tokens":35}}
    chunks: '313@9'
- request:
    method: POST
    uri: http://127.0.0.1:33425/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:33425'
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
      Content-Type:
      - application/json
      Date:
      - 'Sat, 02 Jan 2027 14:22:37 GMT'
      Content-Length:
      - '309'
    body:
      string: |+
        {"id":"chatcmpl-797","object":"chat.completion","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Your cat is called Biscuit."},"finish_reason":"stop"}],"usage":{"prompt_tokens":53,"completion_tokens":7,"total_tokens":60}}
    chunks: '309@11'
version: 1
