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
      - '182'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["delta"]},"messages":[{"role":"user","content":"Repeat \"alpha beta gamma delta epsilon\" in lower case and add nothing else."}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:22:34 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.719477517Z","message":{"role":"assistant","content":"alpha"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.723236035Z","message":{"role":"assistant","content":" beta"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.723245112Z","message":{"role":"assistant","content":" gamma"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.723364075Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.723379053Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":8254888,"load_duration":2460036,"prompt_eval_count":44,"prompt_eval_duration":246352,"eval_count":4,"eval_duration":1820068}
    chunks: '129@11 129@12 130@12 125@12 285@12'
version: 1
