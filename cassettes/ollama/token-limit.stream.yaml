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
      - '160'
    body: '{"model":"stand-in","stream":true,"options":{"num_predict":16},"messages":[{"role":"user","content":"Write five hundred words on the history of lighthouses."}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Wed, 06 Jan 2027 06:40:55 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:40:55.499638712Z","message":{"role":"assistant","content":"Long"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:55.499658081Z","message":{"role":"assistant","content":" before"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:55.50024734Z","message":{"role":"assistant","content":" any"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:55.526192828Z","message":{"role":"assistant","content":" tower"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:55.526244134Z","message":{"role":"assistant","content":" was"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:55.526357403Z","message":{"role":"assistant","content":" built"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:55.526362972Z","message":{"role":"assistant","content":","},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:55.526392566Z","message":{"role":"assistant","content":" sailor"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:55.526395761Z","message":{"role":"assistant","content":"s"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:55.526418084Z","message":{"role":"assistant","content":" steere"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:55.526420898Z","message":{"role":"assistant","content":"d"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:55.52644224Z","message":{"role":"assistant","content":" by"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:55.526445194Z","message":{"role":"assistant","content":" fires"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:55.526466356Z","message":{"role":"assistant","content":" lit"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:55.526808016Z","message":{"role":"assistant","content":" on"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:55.528297839Z","message":{"role":"assistant","content":" hillto"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:55.528498378Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"length","total_duration":50353190,"load_duration":13907273,"prompt_eval_count":63,"prompt_eval_duration":394759,"eval_count":16,"eval_duration":33128385}
    chunks: '128@42 131@42 127@54 130@71 128@71 130@71 125@71 131@71 125@71 131@71 125@71 126@71 130@71 128@71 127@71 131@71 291@72'
version: 1
