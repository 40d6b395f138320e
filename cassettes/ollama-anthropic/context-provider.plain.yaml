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
      - '226'
    body: '{"model":"stand-in","max_tokens":4096,"system":"Answer in one sentence.\n\nThe user''s home town is Valparaiso.","messages":[{"role":"user","content":[{"type":"text","text":"Remind me, what is my home town?"}]}],"stream":false}'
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
      - '231'
    body:
      string: |+
        {"id":"msg_3b39438a67c8e722e3632e92","type":"message","role":"assistant","model":"stand-in","content":[{"type":"text","text":"Your home town is Valparaiso."}],"stop_reason":"end_turn","usage":{"input_tokens":81,"output_tokens":6}}
    chunks: '231@12'
version: 1
