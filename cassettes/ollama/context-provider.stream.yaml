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
      - '201'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"system","content":"Answer in one sentence.\n\nThe user''s home town is Valparaiso."},{"role":"user","content":"Remind me, what is my home town?"}]}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:46 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.385020322Z","message":{"role":"assistant","content":"Your home"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.385026463Z","message":{"role":"assistant","content":" town"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.385676621Z","message":{"role":"assistant","content":" is Valpar"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.385682412Z","message":{"role":"assistant","content":"aiso"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.385726545Z","message":{"role":"assistant","content":"."},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.385731454Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":10639664,"load_duration":3787232,"prompt_eval_count":81,"prompt_eval_duration":115627,"eval_count":6,"eval_duration":437850}
    chunks: '133@11 129@12 134@12 128@12 125@12 285@12'
    status:
      message: OK
      code: 200
version: 1
