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
      - '227'
    body: '{"model":"stand-in","max_tokens":4096,"system":"You are the help desk of the Larkspur Hotel. Answer in one sentence.","messages":[{"role":"user","content":[{"type":"text","text":"Which hotel have I reached?"}]}],"stream":false}'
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
      - '240'
    body:
      string: |+
        {"id":"msg_b4a95fef388526d92e73a610","type":"message","role":"assistant","model":"stand-in","content":[{"type":"text","text":"You have reached the Larkspur Hotel."}],"stop_reason":"end_turn","usage":{"input_tokens":113,"output_tokens":11}}
    chunks: '240@36'
version: 1
