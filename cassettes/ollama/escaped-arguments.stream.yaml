metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:36205'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:36205/api/chat
    headers:
      Host:
      - '127.0.0.1:36205'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '542'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"She said \"hi\"\nC:\\temp\n\nSave the two lines above, exactly as written, as one note on record 9007199254740993. Then give me its reference."}],"tools":[{"type":"function","function":{"name":"save_note","description":"Save a note and attach it to records.","parameters":{"type":"object","properties":{"text":{"type":"string","description":"The note, with its line breaks"},"record_ids":{"type":"array","items":{"type":"integer"}}},"required":["text","record_ids"]}}}]}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:46 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.438039278Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_3crhzeng","function":{"index":0,"name":"save_note","arguments":{"text":"She said \\\"hi\\\"\\nC:\\\\temp","record_ids":[9007199254740992]}}}]},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.438058915Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":6433338,"load_duration":1281299,"prompt_eval_count":359,"prompt_eval_duration":174968,"eval_count":22,"eval_duration":3098922}
    chunks: '292@8 287@8'
    status:
      message: OK
      code: 200
- request:
    method: POST
    uri: http://127.0.0.1:36205/api/chat
    headers:
      Host:
      - '127.0.0.1:36205'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '845'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"She said \"hi\"\nC:\\temp\n\nSave the two lines above, exactly as written, as one note on record 9007199254740993. Then give me its reference."},{"role":"assistant","content":"","tool_calls":[{"id":"call_3crhzeng","function":{"name":"save_note","arguments":{"text":"She said \\\"hi\\\"\\nC:\\\\temp","record_ids":[9007199254740992]}}}]},{"role":"tool","content":"the note was saved as N-204","tool_name":"save_note","tool_call_id":"call_3crhzeng"}],"tools":[{"type":"function","function":{"name":"save_note","description":"Save a note and attach it to records.","parameters":{"type":"object","properties":{"text":{"type":"string","description":"The note, with its line breaks"},"record_ids":{"type":"array","items":{"type":"integer"}}},"required":["text","record_ids"]}}}]}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:46 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.450710888Z","message":{"role":"assistant","content":"The note"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.451399477Z","message":{"role":"assistant","content":"'"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.452597731Z","message":{"role":"assistant","content":"s refere"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.452603783Z","message":{"role":"assistant","content":"nce"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.452645932Z","message":{"role":"assistant","content":" is N"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.452649899Z","message":{"role":"assistant","content":"-204"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.452691016Z","message":{"role":"assistant","content":"."},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.452696085Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":12060906,"load_duration":1499228,"prompt_eval_count":451,"prompt_eval_duration":4703649,"eval_count":8,"eval_duration":1200547}
    chunks: '132@12 125@12 132@13 127@13 129@13 128@13 125@13 288@14'
    status:
      message: OK
      code: 200
version: 1
