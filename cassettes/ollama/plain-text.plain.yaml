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
      - '121'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"user","content":"In one sentence, name the capital of France."}]}'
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
      - '315'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:34.554044867Z","message":{"role":"assistant","content":"The capital of France is Paris."},"done":true,"done_reason":"stop","total_duration":14118419,"load_duration":2859345,"prompt_eval_count":30,"prompt_eval_duration":442549,"eval_count":6,"eval_duration":434332}'
    chunks: '315@23'
version: 1
