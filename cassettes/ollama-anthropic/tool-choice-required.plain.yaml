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
      - '396'
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"Good morning, I hope you are well."}]}],"tools":[{"name":"log_message","description":"Write the user''s message to the log.","input_schema":{"type":"object","properties":{"message":{"type":"string","description":"The message"}},"required":["message"]}}],"tool_choice":{"type":"any"},"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:42:02 GMT'
      Content-Length:
      - '239'
    body:
      string: |+
        {"id":"msg_dff026788163fb731ec2dfec","type":"message","role":"assistant","model":"stand-in","content":[{"type":"text","text":"Good morning! I am well, thank you."}],"stop_reason":"end_turn","usage":{"input_tokens":326,"output_tokens":15}}
    chunks: '239@69'
version: 1
