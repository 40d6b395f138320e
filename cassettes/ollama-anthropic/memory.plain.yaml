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
      - '175'
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"My cat is called Biscuit. Please just acknowledge that."}]}],"stream":false}'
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
      - '233'
    body:
      string: |+
        {"id":"msg_7016bf1400c4ab13f633ea76","type":"message","role":"assistant","model":"stand-in","content":[{"type":"text","text":"Understood, I will remember it."}],"stop_reason":"end_turn","usage":{"input_tokens":26,"output_tokens":9}}
    chunks: '233@6'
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
      - '346'
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"My cat is called Biscuit. Please just acknowledge that."}]},{"role":"assistant","content":[{"type":"text","text":"Understood, I will remember it."}]},{"role":"user","content":[{"type":"text","text":"What is the name of my cat?"}]}],"stream":false}'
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
      - '229'
    body:
      string: |+
        {"id":"msg_3b56d0a27cbca4b67dce6d64","type":"message","role":"assistant","model":"stand-in","content":[{"type":"text","text":"Your cat is called Biscuit."}],"stop_reason":"end_turn","usage":{"input_tokens":53,"output_tokens":7}}
    chunks: '229@7'
version: 1
