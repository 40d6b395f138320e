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
      - '183'
    body: '{"model":"stand-in","stream":false,"options":{"stop":["delta"]},"messages":[{"role":"user","content":"Repeat \"alpha beta gamma delta epsilon\" in lower case and add nothing else."}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Sat, 02 Jan 2027 14:22:34 GMT'
      Content-Length:
      - '301'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:34.702721057Z","message":{"role":"assistant","content":"alpha beta gamma "},"done":true,"done_reason":"stop","total_duration":10713703,"load_duration":1864030,"prompt_eval_count":44,"prompt_eval_duration":545100,"eval_count":4,"eval_duration":303197}'
    chunks: '301@17'
version: 1
