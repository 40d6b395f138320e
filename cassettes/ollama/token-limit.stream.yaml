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
      - '160'
    body: '{"model":"stand-in","stream":true,"options":{"num_predict":16},"messages":[{"role":"user","content":"Write five hundred words on the history of lighthouses."}]}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:47 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:47.049866843Z","message":{"role":"assistant","content":"Long"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:47.052016849Z","message":{"role":"assistant","content":" before"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:47.052023572Z","message":{"role":"assistant","content":" any"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:47.055932632Z","message":{"role":"assistant","content":" tower"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:47.055939054Z","message":{"role":"assistant","content":" was built"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:47.056301933Z","message":{"role":"assistant","content":", sailor"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:47.056307454Z","message":{"role":"assistant","content":"s steere"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:47.056341438Z","message":{"role":"assistant","content":"d by"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:47.056345475Z","message":{"role":"assistant","content":" fires"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:47.05709564Z","message":{"role":"assistant","content":" lit"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:47.05710094Z","message":{"role":"assistant","content":" on"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:47.057162195Z","message":{"role":"assistant","content":" hillto"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:47.057166532Z","message":{"role":"assistant","content":"ps"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:47.057194395Z","message":{"role":"assistant","content":". Raisin"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:47.057198031Z","message":{"role":"assistant","content":"g the"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:47.057243998Z","message":{"role":"assistant","content":" flame"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:47.057248807Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"length","total_duration":11345536,"load_duration":1777659,"prompt_eval_count":44,"prompt_eval_duration":108002,"eval_count":16,"eval_duration":1149653}
    chunks: '128@7 131@7 128@8 130@11 134@12 132@12 132@12 128@12 130@12 127@13 126@13 131@13 126@13 132@13 129@13 130@13 289@13'
    status:
      message: OK
      code: 200
version: 1
