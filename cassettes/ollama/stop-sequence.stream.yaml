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
      - '211'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["delta"]},"messages":[{"role":"user","content":"Spell out the names of the first five Greek letters in lower-case English, in order, and add nothing else."}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Wed, 06 Jan 2027 06:40:52 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:40:52.758109781Z","message":{"role":"assistant","content":"alpha"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:52.758555596Z","message":{"role":"assistant","content":" beta"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:52.758790927Z","message":{"role":"assistant","content":" gamma"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:52.758794803Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:52.758861763Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":40877119,"load_duration":11281204,"prompt_eval_count":120,"prompt_eval_duration":269913,"eval_count":4,"eval_duration":448339}
    chunks: '129@81 129@81 130@81 125@81 287@81'
version: 1
