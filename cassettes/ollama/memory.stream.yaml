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
      - 'Wed, 06 Jan 2027 06:40:48 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:40:48.710128187Z","message":{"role":"assistant","content":"Unders"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:48.7105726Z","message":{"role":"assistant","content":"tood"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:48.71065295Z","message":{"role":"assistant","content":","},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:48.710773379Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:48.711068119Z","message":{"role":"assistant","content":"I"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:48.711074589Z","message":{"role":"assistant","content":" will"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:48.711117633Z","message":{"role":"assistant","content":" rememb"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:48.7111224Z","message":{"role":"assistant","content":"e"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:48.711144884Z","message":{"role":"assistant","content":"r"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:48.711147978Z","message":{"role":"assistant","content":" it."},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:48.711171824Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":47755363,"load_duration":22817840,"prompt_eval_count":61,"prompt_eval_duration":279697,"eval_count":11,"eval_duration":1069267}
    chunks: '130@73 126@73 124@73 125@73 125@73 129@74 131@74 123@74 125@74 128@74 288@74'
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
      - 'Wed, 06 Jan 2027 06:40:48 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:40:48.806378187Z","message":{"role":"assistant","content":"Your"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:48.806392568Z","message":{"role":"assistant","content":" cat"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:48.806492658Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:48.806497645Z","message":{"role":"assistant","content":"i"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:48.806788209Z","message":{"role":"assistant","content":"s"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:48.818391624Z","message":{"role":"assistant","content":" called"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:48.826426694Z","message":{"role":"assistant","content":" Biscui"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:48.826445603Z","message":{"role":"assistant","content":"t"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:48.826539403Z","message":{"role":"assistant","content":"."},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:48.826544821Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":62538754,"load_duration":25102209,"prompt_eval_count":114,"prompt_eval_duration":769789,"eval_count":10,"eval_duration":12500433}
    chunks: '128@83 128@83 125@83 125@83 125@83 131@93 131@102 125@102 125@102 290@102'
version: 1
