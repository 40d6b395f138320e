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
      - '304'
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"My new locker number is 927."}]},{"role":"assistant","content":[{"type":"text","text":"Noted as well."}]},{"role":"user","content":[{"type":"text","text":"What is my new locker number?"}]}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:41:52 GMT'
      Content-Length:
      - '233'
    body:
      string: |+
        {"id":"msg_318e0aeef272ba19e795b6e7","type":"message","role":"assistant","model":"stand-in","content":[{"type":"text","text":"Your new locker number is 927."}],"stop_reason":"end_turn","usage":{"input_tokens":98,"output_tokens":13}}
    chunks: '233@100'
version: 1
