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
      - 'Sat, 02 Jan 2027 14:22:43 GMT'
      Content-Length:
      - '238'
    body:
      string: |+
        {"id":"msg_7ef277166102770c202f73ee","type":"message","role":"assistant","model":"stand-in","content":[{"type":"text","text":"Good morning! I am well, thank you."}],"stop_reason":"end_turn","usage":{"input_tokens":218,"output_tokens":9}}
    chunks: '238@12'
version: 1
