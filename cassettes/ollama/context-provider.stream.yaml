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
      - '201'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"system","content":"Answer in one sentence.\n\nThe user''s home town is Valparaiso."},{"role":"user","content":"Remind me, what is my home town?"}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:22:33 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:22:33.657972359Z","message":{"role":"assistant","content":"Your home"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:33.658099057Z","message":{"role":"assistant","content":" town"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:33.65819683Z","message":{"role":"assistant","content":" is Valpar"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:33.658279825Z","message":{"role":"assistant","content":"aiso"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:33.658355477Z","message":{"role":"assistant","content":"."},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:33.65994336Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":9811874,"load_duration":6339832,"prompt_eval_count":81,"prompt_eval_duration":242273,"eval_count":6,"eval_duration":419416}
    chunks: '133@10 129@10 133@10 128@10 125@10 283@11'
version: 1
