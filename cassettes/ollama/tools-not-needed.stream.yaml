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
      - 'Wed, 06 Jan 2027 06:40:57 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:40:57.017541865Z","message":{"role":"assistant","content":"Mercur"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:57.017554724Z","message":{"role":"assistant","content":"y"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:57.022073247Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:57.025825857Z","message":{"role":"assistant","content":"i"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:57.05400649Z","message":{"role":"assistant","content":"s"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:57.054278375Z","message":{"role":"assistant","content":" closes"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:57.05447614Z","message":{"role":"assistant","content":"t"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:57.054480046Z","message":{"role":"assistant","content":" to"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:57.054505364Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:57.054507998Z","message":{"role":"assistant","content":"t"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:57.05452961Z","message":{"role":"assistant","content":"h"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:57.054532184Z","message":{"role":"assistant","content":"e"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:57.054553305Z","message":{"role":"assistant","content":" Sun"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:57.05455616Z","message":{"role":"assistant","content":"."},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:57.054578954Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":60875542,"load_duration":10717824,"prompt_eval_count":351,"prompt_eval_duration":275341,"eval_count":15,"eval_duration":26052107}
    chunks: '130@48 125@48 125@48 125@48 124@73 131@73 124@73 127@73 125@73 125@73 124@73 125@73 128@73 124@73 290@73'
version: 1
