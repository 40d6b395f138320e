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
      - '100'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"Greet me in a few words."}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Wed, 06 Jan 2027 06:40:57 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:40:57.358203631Z","message":{"role":"assistant","content":"Hello"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:57.358227447Z","message":{"role":"assistant","content":","},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:57.399992891Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:57.400017138Z","message":{"role":"assistant","content":" welcom"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:57.411581815Z","message":{"role":"assistant","content":"e"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:57.419014377Z","message":{"role":"assistant","content":"!"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:57.427233301Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":147213621,"load_duration":64507272,"prompt_eval_count":35,"prompt_eval_duration":742338,"eval_count":7,"eval_duration":60339954}
    chunks: '129@102 125@149 128@149 131@149 125@156 125@159 289@179'
version: 1
