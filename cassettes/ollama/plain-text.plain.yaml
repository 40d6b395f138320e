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
      - 'Wed, 06 Jan 2027 06:40:48 GMT'
      Content-Length:
      - '318'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:40:48.194564782Z","message":{"role":"assistant","content":"The capital of France is Paris."},"done":true,"done_reason":"stop","total_duration":73053675,"load_duration":20354794,"prompt_eval_count":52,"prompt_eval_duration":22519395,"eval_count":9,"eval_duration":854426}'
    chunks: '318@85'
version: 1
