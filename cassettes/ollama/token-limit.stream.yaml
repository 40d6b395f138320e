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
      - '160'
    body: '{"model":"stand-in","stream":true,"options":{"num_predict":16},"messages":[{"role":"user","content":"Write five hundred words on the history of lighthouses."}]}'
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
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.125529724Z","message":{"role":"assistant","content":"Long"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.126292051Z","message":{"role":"assistant","content":" before"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.126796686Z","message":{"role":"assistant","content":" any"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.127127927Z","message":{"role":"assistant","content":" tower"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.127512196Z","message":{"role":"assistant","content":" was built"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.127795988Z","message":{"role":"assistant","content":", sailor"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.128212087Z","message":{"role":"assistant","content":"s steere"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.128561461Z","message":{"role":"assistant","content":"d by"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.128837278Z","message":{"role":"assistant","content":" fires"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.129408177Z","message":{"role":"assistant","content":" lit"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.129461767Z","message":{"role":"assistant","content":" on"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.129526919Z","message":{"role":"assistant","content":" hillto"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.129999324Z","message":{"role":"assistant","content":"ps"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.130057232Z","message":{"role":"assistant","content":". Raisin"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.130100313Z","message":{"role":"assistant","content":"g the"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.130524267Z","message":{"role":"assistant","content":" flame"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.130532352Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"length","total_duration":10257488,"load_duration":1153129,"prompt_eval_count":44,"prompt_eval_duration":232936,"eval_count":16,"eval_duration":1060326}
    chunks: '128@11 131@11 128@12 130@12 134@13 132@13 132@13 128@14 130@15 128@15 127@15 131@15 126@15 132@15 129@15 130@16 289@16'
version: 1
