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
      - '131'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"My cat is called Biscuit. Please just acknowledge that."}]}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:46 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.566641577Z","message":{"role":"assistant","content":"Unders"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.566647257Z","message":{"role":"assistant","content":"tood"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.567462214Z","message":{"role":"assistant","content":", I"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.567468215Z","message":{"role":"assistant","content":" will"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.567753288Z","message":{"role":"assistant","content":" rememb"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.567758358Z","message":{"role":"assistant","content":"er"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.567789386Z","message":{"role":"assistant","content":" it"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.567792933Z","message":{"role":"assistant","content":"."},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.567846944Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":4123201,"load_duration":1517662,"prompt_eval_count":26,"prompt_eval_duration":108454,"eval_count":9,"eval_duration":637686}
    chunks: '130@5 128@5 127@5 129@5 131@6 126@6 127@6 125@6 284@6'
    status:
      message: OK
      code: 200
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
      - '252'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"My cat is called Biscuit. Please just acknowledge that."},{"role":"assistant","content":"Understood, I will remember it."},{"role":"user","content":"What is the name of my cat?"}]}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:46 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.57291796Z","message":{"role":"assistant","content":"Your"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.57292353Z","message":{"role":"assistant","content":" cat"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.573716355Z","message":{"role":"assistant","content":" is called"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.573722487Z","message":{"role":"assistant","content":" Biscui"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.573775967Z","message":{"role":"assistant","content":"t"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.573779894Z","message":{"role":"assistant","content":"."},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.573805092Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":3754170,"load_duration":1421131,"prompt_eval_count":53,"prompt_eval_duration":307475,"eval_count":7,"eval_duration":473807}
    chunks: '127@4 127@4 134@5 131@5 125@5 125@5 284@5'
    status:
      message: OK
      code: 200
version: 1
