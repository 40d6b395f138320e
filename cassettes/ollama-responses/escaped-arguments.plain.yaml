metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-06'
      host: '127.0.0.1:46129'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:46129/v1/responses
    headers:
      Host:
      - '127.0.0.1:46129'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '542'
    body: '{"model":"stand-in","input":[{"role":"user","content":"She said \"hi\"\nC:\\temp\n\nSave the two lines above, exactly as written, as one note on record 9007199254740993. Then give me its reference."}],"tools":[{"type":"function","name":"save_note","description":"Save a note and attach it to records.","parameters":{"type":"object","properties":{"text":{"type":"string","description":"The note, with its line breaks"},"record_ids":{"type":"array","items":{"type":"integer"}}},"required":["text","record_ids"]},"strict":false}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:41:42 GMT'
      Content-Length:
      - '1314'
    body:
      string: |+
        {"id":"resp_437508","object":"response","created_at":1799217702,"completed_at":1799217702,"status":"completed","incomplete_details":null,"model":"stand-in","previous_response_id":null,"instructions":null,"output":[{"id":"fc_resp_437508_0","type":"function_call","status":"completed","call_id":"call_58wyvxj5","name":"save_note","arguments":"{\"text\":\"She said \\\\\\\"hi\\\\\\\"\\\\nC:\\\\\\\\temp\",\"record_ids\":[9007199254740992]}"}],"error":null,"tools":[{"type":"function","name":"save_note","description":"Save a note and attach it to records.","strict":false,"parameters":{"properties":{"record_ids":{"items":{"type":"integer"},"type":"array"},"text":{"description":"The note, with its line breaks","type":"string"}},"required":["text","record_ids"],"type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":null,"usage":{"input_tokens":510,"output_tokens":23,"total_tokens":533,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":null,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    chunks: '1314@175'
- request:
    method: POST
    uri: http://127.0.0.1:46129/v1/responses
    headers:
      Host:
      - '127.0.0.1:46129'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '843'
    body: '{"model":"stand-in","input":[{"role":"user","content":"She said \"hi\"\nC:\\temp\n\nSave the two lines above, exactly as written, as one note on record 9007199254740993. Then give me its reference."},{"type":"function_call","call_id":"call_58wyvxj5","name":"save_note","id":"fc_resp_437508_0","arguments":"{\"text\":\"She said \\\\\\\"hi\\\\\\\"\\\\nC:\\\\\\\\temp\",\"record_ids\":[9007199254740992]}"},{"type":"function_call_output","call_id":"call_58wyvxj5","output":"the note was saved as N-204"}],"tools":[{"type":"function","name":"save_note","description":"Save a note and attach it to records.","parameters":{"type":"object","properties":{"text":{"type":"string","description":"The note, with its line breaks"},"record_ids":{"type":"array","items":{"type":"integer"}}},"required":["text","record_ids"]},"strict":false}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:41:43 GMT'
      Content-Length:
      - '1272'
    body:
      string: |+
        {"id":"resp_343423","object":"response","created_at":1799217703,"completed_at":1799217703,"status":"completed","incomplete_details":null,"model":"stand-in","previous_response_id":null,"instructions":null,"output":[{"id":"msg_444140","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The note's reference is N-204.","annotations":[],"logprobs":[]}]}],"error":null,"tools":[{"type":"function","name":"save_note","description":"Save a note and attach it to records.","strict":false,"parameters":{"properties":{"record_ids":{"items":{"type":"integer"},"type":"array"},"text":{"description":"The note, with its line breaks","type":"string"}},"required":["text","record_ids"],"type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":null,"usage":{"input_tokens":673,"output_tokens":15,"total_tokens":688,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":null,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    chunks: '1272@162'
version: 1
