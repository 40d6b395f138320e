metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-06'
      host: '127.0.0.1:33173'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:33173/api/chat
    headers:
      Host:
      - '127.0.0.1:33173'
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
      - 'Wed, 06 Jan 2027 06:40:49 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:40:49.123500005Z","message":{"role":"assistant","content":"Y"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:49.130718347Z","message":{"role":"assistant","content":"o"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:49.142049736Z","message":{"role":"assistant","content":"u"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:49.151779315Z","message":{"role":"assistant","content":"r"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:49.151794107Z","message":{"role":"assistant","content":" home"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:49.151863902Z","message":{"role":"assistant","content":" town"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:49.151867156Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:49.15189647Z","message":{"role":"assistant","content":"i"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:49.151900857Z","message":{"role":"assistant","content":"s"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:49.151930671Z","message":{"role":"assistant","content":" Valpar"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:49.151934988Z","message":{"role":"assistant","content":"aiso"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:49.151967476Z","message":{"role":"assistant","content":"."},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:49.151972814Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":50988297,"load_duration":13353657,"prompt_eval_count":116,"prompt_eval_duration":370233,"eval_count":13,"eval_duration":18279056}
    chunks: '125@43 125@52 125@63 125@72 129@72 129@73 125@73 124@73 125@73 131@73 128@73 125@73 290@73'
version: 1
