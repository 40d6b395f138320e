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
      - '131'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"My cat is called Biscuit. Please just acknowledge that."}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:22:34 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.094038923Z","message":{"role":"assistant","content":"Unders"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.094061375Z","message":{"role":"assistant","content":"tood"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.094137898Z","message":{"role":"assistant","content":", I"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.094150392Z","message":{"role":"assistant","content":" will"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.094178995Z","message":{"role":"assistant","content":" rememb"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.094187491Z","message":{"role":"assistant","content":"er"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.094212508Z","message":{"role":"assistant","content":" it"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.094219301Z","message":{"role":"assistant","content":"."},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.094244609Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":5392869,"load_duration":2663568,"prompt_eval_count":26,"prompt_eval_duration":197630,"eval_count":9,"eval_duration":615454}
    chunks: '130@9 128@9 127@9 129@9 131@9 126@9 127@9 125@10 284@10'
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
      - '252'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"My cat is called Biscuit. Please just acknowledge that."},{"role":"assistant","content":"Understood, I will remember it."},{"role":"user","content":"What is the name of my cat?"}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:22:34 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.103947459Z","message":{"role":"assistant","content":"Your"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.104057425Z","message":{"role":"assistant","content":" cat"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.10414572Z","message":{"role":"assistant","content":" is called"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.104236239Z","message":{"role":"assistant","content":" Biscui"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.105131406Z","message":{"role":"assistant","content":"t"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.105249787Z","message":{"role":"assistant","content":"."},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.105353562Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":6095354,"load_duration":1851056,"prompt_eval_count":53,"prompt_eval_duration":382746,"eval_count":7,"eval_duration":486391}
    chunks: '128@7 128@7 133@7 131@7 125@10 125@10 284@10'
version: 1
