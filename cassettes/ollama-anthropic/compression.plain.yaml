metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:39281'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:39281/v1/messages
    headers:
      Host:
      - '127.0.0.1:39281'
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
      - 'Sat, 02 Jan 2027 14:22:42 GMT'
      Content-Length:
      - '232'
    body:
      string: |+
        {"id":"msg_61b1f70ff7674c50f0fe5acf","type":"message","role":"assistant","model":"stand-in","content":[{"type":"text","text":"Your new locker number is 927."}],"stop_reason":"end_turn","usage":{"input_tokens":77,"output_tokens":6}}
    chunks: '232@8'
version: 1
