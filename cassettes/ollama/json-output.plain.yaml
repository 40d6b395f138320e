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
      - '178'
    body: '{"model":"stand-in","stream":false,"format":"json","messages":[{"role":"user","content":"Give the capital of Japan as a JSON object with the keys \"country\" and \"capital\"."}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Wed, 06 Jan 2027 06:40:49 GMT'
      Content-Length:
      - '339'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:40:49.431476967Z","message":{"role":"assistant","content":"{\"country\": \"Japan\", \"capital\": \"Tokyo\"}"},"done":true,"done_reason":"stop","total_duration":197967659,"load_duration":40126279,"prompt_eval_count":92,"prompt_eval_duration":10135415,"eval_count":13,"eval_duration":41357237}'
    chunks: '339@226'
version: 1
