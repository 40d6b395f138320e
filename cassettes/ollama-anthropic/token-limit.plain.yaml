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
      - '173'
    body: '{"model":"stand-in","max_tokens":16,"messages":[{"role":"user","content":[{"type":"text","text":"Write five hundred words on the history of lighthouses."}]}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:41:58 GMT'
      Content-Length:
      - '276'
    body:
      string: |+
        {"id":"msg_2411fdda6e2d08f6622f7d3b","type":"message","role":"assistant","model":"stand-in","content":[{"type":"text","text":"Long before any tower was built, sailors steered by fires lit on hillto"}],"stop_reason":"max_tokens","usage":{"input_tokens":63,"output_tokens":16}}
    chunks: '276@77'
version: 1
