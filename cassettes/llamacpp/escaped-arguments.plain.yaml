metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-06'
      host: '127.0.0.1:45687'
      model: stand-in
      server: llama.cpp b1-3c585b3
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:45687/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:45687'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '543'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"She said \"hi\"\nC:\\temp\n\nSave the two lines above, exactly as written, as one note on record 9007199254740993. Then give me its reference."}],"tools":[{"type":"function","function":{"name":"save_note","description":"Save a note and attach it to records.","parameters":{"type":"object","properties":{"text":{"type":"string","description":"The note, with its line breaks"},"record_ids":{"type":"array","items":{"type":"integer"}}},"required":["text","record_ids"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Keep-Alive:
      - 'timeout=5, max=100'
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '846'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"save_note","arguments":"{\"text\":\"She said \\\\\\\"hi\\\\\\\"\\\\nC:\\\\\\\\temp\",\"record_ids\":[9007199254740993]}"},"id":"Nyycb84UzgE3WfwPlSevEcGHG42M5gcP"}]}}],"created":1799217792,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":23,"prompt_tokens":530,"total_tokens":553,"prompt_tokens_details":{"cached_tokens":87}},"id":"chatcmpl-nNnsb1vyLS74e6DO2TeksynJOs2du8tW","timings":{"cache_n":87,"prompt_n":443,"prompt_ms":64.398,"prompt_per_token_ms":0.14536794582392776,"prompt_per_second":6879.095624087705,"predicted_n":23,"predicted_ms":154.931,"predicted_per_token_ms":6.736130434782609,"predicted_per_second":148.45318238441627}}'
    chunks: '846@372'
- request:
    method: POST
    uri: http://127.0.0.1:45687/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:45687'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '902'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"She said \"hi\"\nC:\\temp\n\nSave the two lines above, exactly as written, as one note on record 9007199254740993. Then give me its reference."},{"role":"assistant","content":null,"tool_calls":[{"id":"Nyycb84UzgE3WfwPlSevEcGHG42M5gcP","type":"function","function":{"name":"save_note","arguments":"{\"text\":\"She said \\\\\\\"hi\\\\\\\"\\\\nC:\\\\\\\\temp\",\"record_ids\":[9007199254740993]}"}}]},{"role":"tool","tool_call_id":"Nyycb84UzgE3WfwPlSevEcGHG42M5gcP","content":"the note was saved as N-204"}],"tools":[{"type":"function","function":{"name":"save_note","description":"Save a note and attach it to records.","parameters":{"type":"object","properties":{"text":{"type":"string","description":"The note, with its line breaks"},"record_ids":{"type":"array","items":{"type":"integer"}}},"required":["text","record_ids"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Keep-Alive:
      - 'timeout=5, max=100'
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '653'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The note''s reference is N-204."}}],"created":1799217793,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":694,"total_tokens":709,"prompt_tokens_details":{"cached_tokens":531}},"id":"chatcmpl-cYLXNOol1SrJTHCQWd6wXgMvhuGyy4WH","timings":{"cache_n":531,"prompt_n":163,"prompt_ms":18.48,"prompt_per_token_ms":0.11337423312883436,"prompt_per_second":8820.346320346322,"predicted_n":15,"predicted_ms":111.212,"predicted_per_token_ms":7.414133333333334,"predicted_per_second":134.8775312016689}}'
    chunks: '653@218'
version: 1
