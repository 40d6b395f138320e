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
      - '376'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"Which planet is closest to the Sun?"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:22:35 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.285426506Z","message":{"role":"assistant","content":"Mercur"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.285688847Z","message":{"role":"assistant","content":"y"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.288970302Z","message":{"role":"assistant","content":" is closes"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.289111396Z","message":{"role":"assistant","content":"t to"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.289116135Z","message":{"role":"assistant","content":" the Sun"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.289148195Z","message":{"role":"assistant","content":"."},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.289152994Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":6827596,"load_duration":1600918,"prompt_eval_count":241,"prompt_eval_duration":151593,"eval_count":7,"eval_duration":1112554}
    chunks: '130@7 125@7 134@10 128@10 132@10 125@10 286@10'
version: 1
