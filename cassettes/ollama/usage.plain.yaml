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
      - '101'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"user","content":"Greet me in a few words."}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Wed, 06 Jan 2027 06:40:57 GMT'
      Content-Length:
      - '306'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:40:57.193967167Z","message":{"role":"assistant","content":"Hello, and welcome!"},"done":true,"done_reason":"stop","total_duration":51814271,"load_duration":16619912,"prompt_eval_count":35,"prompt_eval_duration":471213,"eval_count":7,"eval_duration":23163257}'
    chunks: '306@70'
version: 1
