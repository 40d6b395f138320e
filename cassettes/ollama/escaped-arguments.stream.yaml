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
      - 'Wed, 06 Jan 2027 06:40:59 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:40:59.502376096Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_3wb1knff","function":{"index":0,"name":"save_note","arguments":{"text":"She said \\\"hi\\\"\\nC:\\\\temp","record_ids":[9007199254740992]}}}]},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:59.502646029Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":67361661,"load_duration":15140403,"prompt_eval_count":510,"prompt_eval_duration":471433,"eval_count":23,"eval_duration":30033428}
    chunks: '292@91 290@91'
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
      - '845'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"She said \"hi\"\nC:\\temp\n\nSave the two lines above, exactly as written, as one note on record 9007199254740993. Then give me its reference."},{"role":"assistant","content":"","tool_calls":[{"id":"call_3wb1knff","function":{"name":"save_note","arguments":{"text":"She said \\\"hi\\\"\\nC:\\\\temp","record_ids":[9007199254740992]}}}]},{"role":"tool","content":"the note was saved as N-204","tool_name":"save_note","tool_call_id":"call_3wb1knff"}],"tools":[{"type":"function","function":{"name":"save_note","description":"Save a note and attach it to records.","parameters":{"type":"object","properties":{"text":{"type":"string","description":"The note, with its line breaks"},"record_ids":{"type":"array","items":{"type":"integer"}}},"required":["text","record_ids"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Wed, 06 Jan 2027 06:40:59 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:40:59.698428097Z","message":{"role":"assistant","content":"T"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:59.698443419Z","message":{"role":"assistant","content":"h"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:59.698540795Z","message":{"role":"assistant","content":"e"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:59.69854455Z","message":{"role":"assistant","content":" note"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:59.698568626Z","message":{"role":"assistant","content":"'"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:59.698573964Z","message":{"role":"assistant","content":"s"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:59.698598401Z","message":{"role":"assistant","content":" refere"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:59.698601535Z","message":{"role":"assistant","content":"nce"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:59.698625681Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:59.698628325Z","message":{"role":"assistant","content":"i"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:59.698650789Z","message":{"role":"assistant","content":"s"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:59.698653853Z","message":{"role":"assistant","content":" N-20"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:59.698680083Z","message":{"role":"assistant","content":"4"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:59.73378929Z","message":{"role":"assistant","content":"."},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:59.734116808Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":194045953,"load_duration":12467585,"prompt_eval_count":673,"prompt_eval_duration":120610737,"eval_count":15,"eval_duration":3965276}
    chunks: '125@176 125@176 125@176 128@176 125@176 125@176 131@176 127@176 125@177 125@177 125@177 129@177 125@177 124@211 293@211'
version: 1
