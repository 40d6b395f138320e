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
      - '148'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Write five hundred words on the history of lighthouses."}],"stream":false,"max_tokens":16}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Sat, 02 Jan 2027 14:22:38 GMT'
      Content-Length:
      - '375'
    body:
      string: |+
        {"id":"chatcmpl-5","object":"chat.completion","created":1798899758,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Long before any tower was built, sailors steered by fires lit on hilltops. Raising the flame"},"finish_reason":"length"}],"usage":{"prompt_tokens":44,"completion_tokens":16,"total_tokens":60}}
    chunks: '375@18'
version: 1
