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
      - 'Sat, 02 Jan 2027 14:22:42 GMT'
      Content-Length:
      - '238'
    body:
      string: |+
        {"id":"msg_b4f69d98598d9f569b24eb84","type":"message","role":"assistant","model":"stand-in","content":[{"type":"text","text":"You have reached the Larkspur Hotel."}],"stop_reason":"end_turn","usage":{"input_tokens":74,"output_tokens":9}}
    chunks: '238@14'
version: 1
