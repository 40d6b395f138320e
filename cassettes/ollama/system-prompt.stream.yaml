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
      - '202'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"system","content":"You are the help desk of the Larkspur Hotel. Answer in one sentence."},{"role":"user","content":"Which hotel have I reached?"}]}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:46 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.871417719Z","message":{"role":"assistant","content":"You"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.872176199Z","message":{"role":"assistant","content":" have"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.8724384Z","message":{"role":"assistant","content":" reache"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.873454543Z","message":{"role":"assistant","content":"d"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.873460654Z","message":{"role":"assistant","content":" the Larksp"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.873500649Z","message":{"role":"assistant","content":"ur"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.873504526Z","message":{"role":"assistant","content":" Hotel"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.873528561Z","message":{"role":"assistant","content":"."},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.87353302Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":4902931,"load_duration":1783028,"prompt_eval_count":74,"prompt_eval_duration":139972,"eval_count":9,"eval_duration":2050971}
    chunks: '127@4 129@5 129@5 125@6 135@6 126@6 130@6 125@6 284@6'
    status:
      message: OK
      code: 200
version: 1
