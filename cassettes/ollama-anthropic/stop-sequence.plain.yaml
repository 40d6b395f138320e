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
      - '253'
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"Spell out the names of the first five Greek letters in lower-case English, in order, and add nothing else."}]}],"stop_sequences":["delta"],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:41:56 GMT'
      Content-Length:
      - '220'
    body:
      string: |+
        {"id":"msg_500964f364fe87aa3c43312e","type":"message","role":"assistant","model":"stand-in","content":[{"type":"text","text":"alpha beta gamma "}],"stop_reason":"end_turn","usage":{"input_tokens":120,"output_tokens":4}}
    chunks: '220@46'
version: 1
