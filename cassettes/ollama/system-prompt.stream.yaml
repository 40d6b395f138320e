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
      - '202'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"system","content":"You are the help desk of the Larkspur Hotel. Answer in one sentence."},{"role":"user","content":"Which hotel have I reached?"}]}'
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
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.766335365Z","message":{"role":"assistant","content":"You"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.766452084Z","message":{"role":"assistant","content":" have"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.766527635Z","message":{"role":"assistant","content":" reache"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.766673078Z","message":{"role":"assistant","content":"d"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.767632043Z","message":{"role":"assistant","content":" the Larksp"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.767713596Z","message":{"role":"assistant","content":"ur"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.767772867Z","message":{"role":"assistant","content":" Hotel"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.767867544Z","message":{"role":"assistant","content":"."},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.771915395Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":11373670,"load_duration":3851232,"prompt_eval_count":74,"prompt_eval_duration":253264,"eval_count":9,"eval_duration":626784}
    chunks: '127@10 129@10 131@10 125@10 135@10 126@10 130@10 125@11 285@14'
version: 1
