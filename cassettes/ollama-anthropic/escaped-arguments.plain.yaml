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
      - '557'
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"She said \"hi\"\nC:\\temp\n\nSave the two lines above, exactly as written, as one note on record 9007199254740993. Then give me its reference."}]}],"tools":[{"name":"save_note","description":"Save a note and attach it to records.","input_schema":{"type":"object","properties":{"text":{"type":"string","description":"The note, with its line breaks"},"record_ids":{"type":"array","items":{"type":"integer"}}},"required":["text","record_ids"]}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:42:01 GMT'
      Content-Length:
      - '322'
    body:
      string: |+
        {"id":"msg_1762b291ea1cc7897925d107","type":"message","role":"assistant","model":"stand-in","content":[{"type":"tool_use","id":"call_rlz322qp","name":"save_note","input":{"text":"She said \\\"hi\\\"\\nC:\\\\temp","record_ids":[9007199254740992]}}],"stop_reason":"tool_use","usage":{"input_tokens":510,"output_tokens":23}}
    chunks: '322@174'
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
      - '855'
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"She said \"hi\"\nC:\\temp\n\nSave the two lines above, exactly as written, as one note on record 9007199254740993. Then give me its reference."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call_rlz322qp","name":"save_note","input":{"text":"She said \\\"hi\\\"\\nC:\\\\temp","record_ids":[9007199254740992]}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_rlz322qp","content":"the note was saved as N-204"}]}],"tools":[{"name":"save_note","description":"Save a note and attach it to records.","input_schema":{"type":"object","properties":{"text":{"type":"string","description":"The note, with its line breaks"},"record_ids":{"type":"array","items":{"type":"integer"}}},"required":["text","record_ids"]}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:42:01 GMT'
      Content-Length:
      - '234'
    body:
      string: |+
        {"id":"msg_eca96cca83982572346fa6e5","type":"message","role":"assistant","model":"stand-in","content":[{"type":"text","text":"The note's reference is N-204."}],"stop_reason":"end_turn","usage":{"input_tokens":673,"output_tokens":15}}
    chunks: '234@194'
version: 1
