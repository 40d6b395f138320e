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
      - '120'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"In one sentence, name the capital of France."}]}'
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
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.573421854Z","message":{"role":"assistant","content":"The capita"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.574601102Z","message":{"role":"assistant","content":"l"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.574676263Z","message":{"role":"assistant","content":" of France"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.574735093Z","message":{"role":"assistant","content":" is Paris"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.574791539Z","message":{"role":"assistant","content":"."},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.574891276Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":9584548,"load_duration":6610459,"prompt_eval_count":30,"prompt_eval_duration":184625,"eval_count":6,"eval_duration":411080}
    chunks: '134@12 125@13 134@13 133@14 125@14 284@14'
version: 1
