metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-06'
      host: '127.0.0.1:33173'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:33173/api/chat
    headers:
      Host:
      - '127.0.0.1:33173'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '543'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"user","content":"She said \"hi\"\nC:\\temp\n\nSave the two lines above, exactly as written, as one note on record 9007199254740993. Then give me its reference."}],"tools":[{"type":"function","function":{"name":"save_note","description":"Save a note and attach it to records.","parameters":{"type":"object","properties":{"text":{"type":"string","description":"The note, with its line breaks"},"record_ids":{"type":"array","items":{"type":"integer"}}},"required":["text","record_ids"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Wed, 06 Jan 2027 06:40:59 GMT'
      Content-Length:
      - '457'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:40:59.22201916Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_rgp3ng7k","function":{"index":0,"name":"save_note","arguments":{"text":"She said \\\"hi\\\"\\nC:\\\\temp","record_ids":[9007199254740992]}}}]},"done":true,"done_reason":"stop","total_duration":87097312,"load_duration":15390117,"prompt_eval_count":510,"prompt_eval_duration":30234859,"eval_count":23,"eval_duration":6535561}'
    chunks: '457@115'
- request:
    method: POST
    uri: http://127.0.0.1:33173/api/chat
    headers:
      Host:
      - '127.0.0.1:33173'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '846'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"user","content":"She said \"hi\"\nC:\\temp\n\nSave the two lines above, exactly as written, as one note on record 9007199254740993. Then give me its reference."},{"role":"assistant","content":"","tool_calls":[{"id":"call_rgp3ng7k","function":{"name":"save_note","arguments":{"text":"She said \\\"hi\\\"\\nC:\\\\temp","record_ids":[9007199254740992]}}}]},{"role":"tool","content":"the note was saved as N-204","tool_name":"save_note","tool_call_id":"call_rgp3ng7k"}],"tools":[{"type":"function","function":{"name":"save_note","description":"Save a note and attach it to records.","parameters":{"type":"object","properties":{"text":{"type":"string","description":"The note, with its line breaks"},"record_ids":{"type":"array","items":{"type":"integer"}}},"required":["text","record_ids"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Wed, 06 Jan 2027 06:40:59 GMT'
      Content-Length:
      - '320'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:40:59.35418108Z","message":{"role":"assistant","content":"The note''s reference is N-204."},"done":true,"done_reason":"stop","total_duration":106657140,"load_duration":7750716,"prompt_eval_count":673,"prompt_eval_duration":25587463,"eval_count":15,"eval_duration":22853712}'
    chunks: '320@120'
version: 1
