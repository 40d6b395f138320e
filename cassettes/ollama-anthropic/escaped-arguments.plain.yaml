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
      - 'Sat, 02 Jan 2027 14:22:42 GMT'
      Content-Length:
      - '322'
    body:
      string: |+
        {"id":"msg_3cb67004384b8d8d0e1ad271","type":"message","role":"assistant","model":"stand-in","content":[{"type":"tool_use","id":"call_8uvorh1h","name":"save_note","input":{"text":"She said \\\"hi\\\"\\nC:\\\\temp","record_ids":[9007199254740992]}}],"stop_reason":"tool_use","usage":{"input_tokens":359,"output_tokens":22}}
    chunks: '322@18'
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
      - '855'
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"She said \"hi\"\nC:\\temp\n\nSave the two lines above, exactly as written, as one note on record 9007199254740993. Then give me its reference."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call_8uvorh1h","name":"save_note","input":{"text":"She said \\\"hi\\\"\\nC:\\\\temp","record_ids":[9007199254740992]}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_8uvorh1h","content":"the note was saved as N-204"}]}],"tools":[{"name":"save_note","description":"Save a note and attach it to records.","input_schema":{"type":"object","properties":{"text":{"type":"string","description":"The note, with its line breaks"},"record_ids":{"type":"array","items":{"type":"integer"}}},"required":["text","record_ids"]}}],"stream":false}'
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
        {"id":"msg_4907530b17e22a595945b7a7","type":"message","role":"assistant","model":"stand-in","content":[{"type":"text","text":"The note's reference is N-204."}],"stop_reason":"end_turn","usage":{"input_tokens":451,"output_tokens":8}}
    chunks: '233@10'
version: 1
