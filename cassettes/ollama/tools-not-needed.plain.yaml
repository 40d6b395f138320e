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
      - '377'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"user","content":"Which planet is closest to the Sun?"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Wed, 06 Jan 2027 06:40:56 GMT'
      Content-Length:
      - '320'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:40:56.881961874Z","message":{"role":"assistant","content":"Mercury is closest to the Sun."},"done":true,"done_reason":"stop","total_duration":119423411,"load_duration":10733698,"prompt_eval_count":351,"prompt_eval_duration":728216,"eval_count":15,"eval_duration":47324851}'
    chunks: '320@137'
version: 1
