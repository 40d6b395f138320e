metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:38719'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:38719/api/chat
    headers:
      Host:
      - '127.0.0.1:38719'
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
      - 'Sat, 02 Jan 2027 14:22:33 GMT'
      Content-Length:
      - '457'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:33.719215156Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_nv5wgjxi","function":{"index":0,"name":"save_note","arguments":{"text":"She said \\\"hi\\\"\\nC:\\\\temp","record_ids":[9007199254740992]}}}]},"done":true,"done_reason":"stop","total_duration":47257688,"load_duration":8160722,"prompt_eval_count":359,"prompt_eval_duration":16559330,"eval_count":22,"eval_duration":6104968}'
    chunks: '457@50'
- request:
    method: POST
    uri: http://127.0.0.1:38719/api/chat
    headers:
      Host:
      - '127.0.0.1:38719'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '846'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"user","content":"She said \"hi\"\nC:\\temp\n\nSave the two lines above, exactly as written, as one note on record 9007199254740993. Then give me its reference."},{"role":"assistant","content":"","tool_calls":[{"id":"call_nv5wgjxi","function":{"name":"save_note","arguments":{"text":"She said \\\"hi\\\"\\nC:\\\\temp","record_ids":[9007199254740992]}}}]},{"role":"tool","content":"the note was saved as N-204","tool_name":"save_note","tool_call_id":"call_nv5wgjxi"}],"tools":[{"type":"function","function":{"name":"save_note","description":"Save a note and attach it to records.","parameters":{"type":"object","properties":{"text":{"type":"string","description":"The note, with its line breaks"},"record_ids":{"type":"array","items":{"type":"integer"}}},"required":["text","record_ids"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Sat, 02 Jan 2027 14:22:33 GMT'
      Content-Length:
      - '317'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:33.755931343Z","message":{"role":"assistant","content":"The note''s reference is N-204."},"done":true,"done_reason":"stop","total_duration":25634524,"load_duration":3371102,"prompt_eval_count":451,"prompt_eval_duration":6442795,"eval_count":8,"eval_duration":8961172}'
    chunks: '317@27'
version: 1
