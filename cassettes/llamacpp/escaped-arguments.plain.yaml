metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:45211'
      model: stand-in
      server: llama.cpp b1-3c585b3
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:45211/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:45211'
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
      - '844'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"save_note","arguments":"{\"text\":\"She said \\\\\\\"hi\\\\\\\"\\\\nC:\\\\\\\\temp\",\"record_ids\":[9007199254740993]}"},"id":"0DTh1rvOIZLDPcr8oJIuSCbhnVfnlxeA"}]}}],"created":1798899765,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":22,"prompt_tokens":381,"total_tokens":403,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-eLKE0HzMIRgnYR4uuhZQndzeAOaszCBL","timings":{"cache_n":0,"prompt_n":381,"prompt_ms":6.635,"prompt_per_token_ms":0.01741469816272966,"prompt_per_second":57422.758100979656,"predicted_n":22,"predicted_ms":6.515,"predicted_per_token_ms":0.29613636363636364,"predicted_per_second":3376.8227168073677}}'
    chunks: '844@18'
- request:
    method: POST
    uri: http://127.0.0.1:45211/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:45211'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '902'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"She said \"hi\"\nC:\\temp\n\nSave the two lines above, exactly as written, as one note on record 9007199254740993. Then give me its reference."},{"role":"assistant","content":null,"tool_calls":[{"id":"0DTh1rvOIZLDPcr8oJIuSCbhnVfnlxeA","type":"function","function":{"name":"save_note","arguments":"{\"text\":\"She said \\\\\\\"hi\\\\\\\"\\\\nC:\\\\\\\\temp\",\"record_ids\":[9007199254740993]}"}}]},{"role":"tool","tool_call_id":"0DTh1rvOIZLDPcr8oJIuSCbhnVfnlxeA","content":"the note was saved as N-204"}],"tools":[{"type":"function","function":{"name":"save_note","description":"Save a note and attach it to records.","parameters":{"type":"object","properties":{"text":{"type":"string","description":"The note, with its line breaks"},"record_ids":{"type":"array","items":{"type":"integer"}}},"required":["text","record_ids"]}}}],"stream":false}'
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
      - '640'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The note''s reference is N-204."}}],"created":1798899765,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":459,"total_tokens":467,"prompt_tokens_details":{"cached_tokens":387}},"id":"chatcmpl-IPbATAEJR4Gv91nRtrOwsUFyKewGnoXU","timings":{"cache_n":387,"prompt_n":72,"prompt_ms":1.686,"prompt_per_token_ms":0.023416666666666665,"prompt_per_second":42704.62633451958,"predicted_n":8,"predicted_ms":2.089,"predicted_per_token_ms":0.261125,"predicted_per_second":3829.583532790809}}'
    chunks: '640@9'
version: 1
