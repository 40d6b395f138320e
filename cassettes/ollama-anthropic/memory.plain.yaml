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
      - 'Wed, 06 Jan 2027 06:41:53 GMT'
      Content-Length:
      - '234'
    body:
      string: |+
        {"id":"msg_9635baab2b35457d0d494465","type":"message","role":"assistant","model":"stand-in","content":[{"type":"text","text":"Understood, I will remember it."}],"stop_reason":"end_turn","usage":{"input_tokens":61,"output_tokens":11}}
    chunks: '234@88'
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
      - 'Wed, 06 Jan 2027 06:41:53 GMT'
      Content-Length:
      - '231'
    body:
      string: |+
        {"id":"msg_4c7d96aa980fa4c987f130e4","type":"message","role":"assistant","model":"stand-in","content":[{"type":"text","text":"Your cat is called Biscuit."}],"stop_reason":"end_turn","usage":{"input_tokens":114,"output_tokens":10}}
    chunks: '231@96'
version: 1
