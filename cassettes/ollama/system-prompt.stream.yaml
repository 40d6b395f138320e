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
      - '202'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"system","content":"You are the help desk of the Larkspur Hotel. Answer in one sentence."},{"role":"user","content":"Which hotel have I reached?"}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Wed, 06 Jan 2027 06:40:53 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:40:53.07868339Z","message":{"role":"assistant","content":"You"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:53.07897833Z","message":{"role":"assistant","content":" have"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:53.079079131Z","message":{"role":"assistant","content":" reache"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:53.079155685Z","message":{"role":"assistant","content":"d"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:53.079196846Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:53.079269274Z","message":{"role":"assistant","content":" Larksp"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:53.081359634Z","message":{"role":"assistant","content":"u"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:53.081897216Z","message":{"role":"assistant","content":"r"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:53.081904877Z","message":{"role":"assistant","content":" Hotel"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:53.082048632Z","message":{"role":"assistant","content":"."},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:53.082059829Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":49021984,"load_duration":13134080,"prompt_eval_count":113,"prompt_eval_duration":5721648,"eval_count":11,"eval_duration":1264957}
    chunks: '126@68 128@68 131@68 125@68 128@68 131@68 125@73 125@73 130@74 125@74 290@74'
version: 1
