metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-06'
      host: '127.0.0.1:44075'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:44075/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:44075'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '203'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Give the capital of Japan as a JSON object with the keys \"country\" and \"capital\"."}],"response_format":{"type":"json_object"},"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:41:10 GMT'
      Content-Length:
      - '332'
    body:
      string: |+
        {"id":"chatcmpl-155","object":"chat.completion","created":1799217670,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"{\"country\": \"Japan\", \"capital\": \"Tokyo\"}"},"finish_reason":"stop"}],"usage":{"prompt_tokens":92,"completion_tokens":13,"total_tokens":105}}
    chunks: '332@132'
version: 1
