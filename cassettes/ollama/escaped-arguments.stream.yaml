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
      - '542'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"She said \"hi\"\nC:\\temp\n\nSave the two lines above, exactly as written, as one note on record 9007199254740993. Then give me its reference."}],"tools":[{"type":"function","function":{"name":"save_note","description":"Save a note and attach it to records.","parameters":{"type":"object","properties":{"text":{"type":"string","description":"The note, with its line breaks"},"record_ids":{"type":"array","items":{"type":"integer"}}},"required":["text","record_ids"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:22:33 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:22:33.788855348Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_b29bmnj1","function":{"index":0,"name":"save_note","arguments":{"text":"She said \\\"hi\\\"\\nC:\\\\temp","record_ids":[9007199254740992]}}}]},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:33.796966678Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":22771804,"load_duration":6006267,"prompt_eval_count":359,"prompt_eval_duration":242484,"eval_count":22,"eval_duration":10017528}
    chunks: '292@17 289@24'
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
      - '845'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"She said \"hi\"\nC:\\temp\n\nSave the two lines above, exactly as written, as one note on record 9007199254740993. Then give me its reference."},{"role":"assistant","content":"","tool_calls":[{"id":"call_b29bmnj1","function":{"name":"save_note","arguments":{"text":"She said \\\"hi\\\"\\nC:\\\\temp","record_ids":[9007199254740992]}}}]},{"role":"tool","content":"the note was saved as N-204","tool_name":"save_note","tool_call_id":"call_b29bmnj1"}],"tools":[{"type":"function","function":{"name":"save_note","description":"Save a note and attach it to records.","parameters":{"type":"object","properties":{"text":{"type":"string","description":"The note, with its line breaks"},"record_ids":{"type":"array","items":{"type":"integer"}}},"required":["text","record_ids"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:22:33 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:22:33.81603135Z","message":{"role":"assistant","content":"The note"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:33.816305834Z","message":{"role":"assistant","content":"'"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:33.816572874Z","message":{"role":"assistant","content":"s refere"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:33.816758682Z","message":{"role":"assistant","content":"nce"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:33.820279846Z","message":{"role":"assistant","content":" is N"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:33.820296627Z","message":{"role":"assistant","content":"-204"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:33.820356119Z","message":{"role":"assistant","content":"."},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:33.820492524Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":16519315,"load_duration":1502934,"prompt_eval_count":451,"prompt_eval_duration":6210921,"eval_count":8,"eval_duration":5868199}
    chunks: '131@21 125@21 132@22 127@22 129@22 128@22 125@22 288@22'
version: 1
