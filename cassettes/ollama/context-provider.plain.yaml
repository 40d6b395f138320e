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
      - '202'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"system","content":"Answer in one sentence.\n\nThe user''s home town is Valparaiso."},{"role":"user","content":"Remind me, what is my home town?"}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Sat, 02 Jan 2027 14:22:33 GMT'
      Content-Length:
      - '315'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:33.635882603Z","message":{"role":"assistant","content":"Your home town is Valparaiso."},"done":true,"done_reason":"stop","total_duration":23276930,"load_duration":15535302,"prompt_eval_count":81,"prompt_eval_duration":1054364,"eval_count":6,"eval_duration":432760}'
    chunks: '315@26'
version: 1
