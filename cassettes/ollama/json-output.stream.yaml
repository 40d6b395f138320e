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
      - '177'
    body: '{"model":"stand-in","stream":true,"format":"json","messages":[{"role":"user","content":"Give the capital of Japan as a JSON object with the keys \"country\" and \"capital\"."}]}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:46 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.540043648Z","message":{"role":"assistant","content":"{"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.54005023Z","message":{"role":"assistant","content":"\""},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.540101226Z","message":{"role":"assistant","content":"countr"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.540105834Z","message":{"role":"assistant","content":"y\""},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.540131963Z","message":{"role":"assistant","content":":"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.54013545Z","message":{"role":"assistant","content":" \""},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.540159705Z","message":{"role":"assistant","content":"Japan"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.540163121Z","message":{"role":"assistant","content":"\","},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.540186245Z","message":{"role":"assistant","content":" \"capita"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.540189541Z","message":{"role":"assistant","content":"l\""},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.541527356Z","message":{"role":"assistant","content":": "},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.54215433Z","message":{"role":"assistant","content":"\"Tokyo"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.543108176Z","message":{"role":"assistant","content":"\"}"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.543763514Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":11016511,"load_duration":1522541,"prompt_eval_count":61,"prompt_eval_duration":95509,"eval_count":14,"eval_duration":2192106}
    chunks: '125@9 125@9 130@9 127@9 125@9 126@9 129@9 127@9 133@9 127@9 126@11 130@11 127@12 286@12'
    status:
      message: OK
      code: 200
version: 1
