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
      - '177'
    body: '{"model":"stand-in","stream":true,"format":"json","messages":[{"role":"user","content":"Give the capital of Japan as a JSON object with the keys \"country\" and \"capital\"."}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Wed, 06 Jan 2027 06:40:49 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:40:49.56597265Z","message":{"role":"assistant","content":"{\"co"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:49.565989205Z","message":{"role":"assistant","content":"untry"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:49.570220078Z","message":{"role":"assistant","content":"\""},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:49.570229522Z","message":{"role":"assistant","content":":"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:49.570258055Z","message":{"role":"assistant","content":" \"Jap"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:49.570738602Z","message":{"role":"assistant","content":"an\","},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:49.590120204Z","message":{"role":"assistant","content":" \"cap"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:49.590144931Z","message":{"role":"assistant","content":"ital"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:49.590236588Z","message":{"role":"assistant","content":"\""},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:49.590240213Z","message":{"role":"assistant","content":":"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:49.590264119Z","message":{"role":"assistant","content":" \"Tok"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:49.594285791Z","message":{"role":"assistant","content":"yo\"}"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:49.607005562Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":79311934,"load_duration":2167935,"prompt_eval_count":92,"prompt_eval_duration":297264,"eval_count":13,"eval_duration":14096425}
    chunks: '128@65 129@65 126@66 125@66 130@66 129@66 130@91 128@91 126@91 125@91 130@91 129@91 288@100'
version: 1
