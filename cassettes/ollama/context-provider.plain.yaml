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
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"system","content":"Answer in one sentence.\n\nThe user''s home town is Valparaiso."},{"role":"user","content":"Remind me, what is my home town?"}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Wed, 06 Jan 2027 06:40:49 GMT'
      Content-Length:
      - '319'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:40:49.023007314Z","message":{"role":"assistant","content":"Your home town is Valparaiso."},"done":true,"done_reason":"stop","total_duration":106843929,"load_duration":10292119,"prompt_eval_count":116,"prompt_eval_duration":1082386,"eval_count":13,"eval_duration":6453540}'
    chunks: '319@138'
version: 1
