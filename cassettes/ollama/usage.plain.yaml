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
      - 'Sat, 02 Jan 2027 14:22:35 GMT'
      Content-Length:
      - '302'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:35.306169681Z","message":{"role":"assistant","content":"Hello, and welcome!"},"done":true,"done_reason":"stop","total_duration":9805101,"load_duration":2658689,"prompt_eval_count":18,"prompt_eval_duration":546814,"eval_count":6,"eval_duration":516548}'
    chunks: '302@11'
version: 1
