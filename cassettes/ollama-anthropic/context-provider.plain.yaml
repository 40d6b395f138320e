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
      - 'Wed, 06 Jan 2027 06:41:54 GMT'
      Content-Length:
      - '233'
    body:
      string: |+
        {"id":"msg_5e53e1100cefa1c904ca654f","type":"message","role":"assistant","model":"stand-in","content":[{"type":"text","text":"Your home town is Valparaiso."}],"stop_reason":"end_turn","usage":{"input_tokens":116,"output_tokens":13}}
    chunks: '233@115'
version: 1
