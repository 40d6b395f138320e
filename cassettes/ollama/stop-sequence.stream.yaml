metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:36205'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:36205/api/chat
    headers:
      Host:
      - '127.0.0.1:36205'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '182'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["delta"]},"messages":[{"role":"user","content":"Repeat \"alpha beta gamma delta epsilon\" in lower case and add nothing else."}]}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:46 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.853370392Z","message":{"role":"assistant","content":"alpha"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.853376093Z","message":{"role":"assistant","content":" beta"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.853425044Z","message":{"role":"assistant","content":" gamma"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.853429182Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.853455391Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":3397843,"load_duration":2176295,"prompt_eval_count":44,"prompt_eval_duration":121708,"eval_count":4,"eval_duration":245059}
    chunks: '129@5 129@5 130@5 125@5 284@5'
    status:
      message: OK
      code: 200
version: 1
