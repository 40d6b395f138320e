metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:38719'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:38719/api/chat
    headers:
      Host:
      - '127.0.0.1:38719'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '100'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"Greet me in a few words."}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:22:35 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.315093182Z","message":{"role":"assistant","content":"Hello"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.315098782Z","message":{"role":"assistant","content":", and"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.315776241Z","message":{"role":"assistant","content":" welcom"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.315833608Z","message":{"role":"assistant","content":"e"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.315884052Z","message":{"role":"assistant","content":"!"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.315923777Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":4245079,"load_duration":2002419,"prompt_eval_count":18,"prompt_eval_duration":136055,"eval_count":6,"eval_duration":452198}
    chunks: '129@5 129@6 131@6 125@6 125@6 284@6'
version: 1
