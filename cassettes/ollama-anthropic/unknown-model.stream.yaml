metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-06'
      host: '127.0.0.1:40827'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:40827/v1/messages
    headers:
      Host:
      - '127.0.0.1:40827'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      anthropic-version:
      - '2023-06-01'
      Content-Length:
      - '154'
    body: '{"model":"wireproof-no-such-model","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"Which model are you?"}]}],"stream":true}'
  response:
    status:
      code: 404
      message: Not Found
    headers:
      Cache-Control:
      - no-cache
      Connection:
      - keep-alive
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:42:03 GMT'
      Content-Length:
      - '150'
    body:
      string: |+
        {"type":"error","error":{"type":"not_found_error","message":"model 'wireproof-no-such-model' not found"},"request_id":"req_58aaee88d92dd2156b648927"}
    chunks: '150@12'
version: 1
