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
      - '120'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"In one sentence, name the capital of France."}]}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:46 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.793876751Z","message":{"role":"assistant","content":"The capita"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.793884866Z","message":{"role":"assistant","content":"l"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.796484895Z","message":{"role":"assistant","content":" of France"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.796815664Z","message":{"role":"assistant","content":" is Paris"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.796821675Z","message":{"role":"assistant","content":"."},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.796900703Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":5949361,"load_duration":1465324,"prompt_eval_count":30,"prompt_eval_duration":137137,"eval_count":6,"eval_duration":3124129}
    chunks: '134@5 125@7 134@7 133@7 125@7 285@7'
    status:
      message: OK
      code: 200
version: 1
