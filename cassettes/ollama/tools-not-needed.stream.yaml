metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:36205'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:36205/api/chat
    headers:
      Host:
      - '127.0.0.1:36205'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '376'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"Which planet is closest to the Sun?"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}]}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:47 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:47.137964289Z","message":{"role":"assistant","content":"Mercur"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:47.138757956Z","message":{"role":"assistant","content":"y"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:47.139260437Z","message":{"role":"assistant","content":" is closes"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:47.1397428Z","message":{"role":"assistant","content":"t to"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:47.140361078Z","message":{"role":"assistant","content":" the Sun"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:47.140834063Z","message":{"role":"assistant","content":"."},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:47.141321506Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":5790163,"load_duration":1178266,"prompt_eval_count":241,"prompt_eval_duration":141636,"eval_count":7,"eval_duration":3252461}
    chunks: '130@4 125@5 134@5 126@6 132@6 125@7 286@7'
    status:
      message: OK
      code: 200
version: 1
