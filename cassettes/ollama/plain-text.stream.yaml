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
      - '120'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"In one sentence, name the capital of France."}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Wed, 06 Jan 2027 06:40:48 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:40:48.314994414Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:48.330025414Z","message":{"role":"assistant","content":" capita"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:48.330041178Z","message":{"role":"assistant","content":"l"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:48.330145824Z","message":{"role":"assistant","content":" of"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:48.330148959Z","message":{"role":"assistant","content":" France"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:48.330171753Z","message":{"role":"assistant","content":" is"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:48.330174657Z","message":{"role":"assistant","content":" Paris"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:48.330197371Z","message":{"role":"assistant","content":"."},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:48.330202639Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":61073548,"load_duration":25115049,"prompt_eval_count":52,"prompt_eval_duration":12794323,"eval_count":9,"eval_duration":8363530}
    chunks: '127@69 131@75 125@76 127@76 131@76 127@76 130@76 125@76 289@76'
version: 1
