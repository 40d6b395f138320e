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
      - 'Sat, 02 Jan 2027 14:22:34 GMT'
      Content-Length:
      - '334'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:34.008029587Z","message":{"role":"assistant","content":"{\"country\": \"Japan\", \"capital\": \"Tokyo\"}"},"done":true,"done_reason":"stop","total_duration":26152234,"load_duration":1436930,"prompt_eval_count":61,"prompt_eval_duration":758240,"eval_count":14,"eval_duration":1795484}'
    chunks: '334@28'
version: 1
