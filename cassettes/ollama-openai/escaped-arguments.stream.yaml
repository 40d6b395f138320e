metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:33425'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:33425/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:33425'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '582'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"She said \"hi\"\nC:\\temp\n\nSave the two lines above, exactly as written, as one note on record 9007199254740993. Then give me its reference."}],"tools":[{"type":"function","function":{"name":"save_note","description":"Save a note and attach it to records.","parameters":{"type":"object","properties":{"text":{"type":"string","description":"The note, with its line breaks"},"record_ids":{"type":"array","items":{"type":"integer"}}},"required":["text","record_ids"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - text/event-stream
      Date:
      - 'Sat, 02 Jan 2027 14:22:36 GMT'
    body:
      string: |+
        data: {"id":"chatcmpl-147","object":"chat.completion.chunk","created":1798899756,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_aqbglzs7","index":0,"type":"function","function":{"name":"save_note","arguments":"{\"text\":\"She said \\\\\\\"hi\\\\\\\"\\\\nC:\\\\\\\\temp\",\"record_ids\":[9007199254740992]}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-147","object":"chat.completion.chunk","created":1798899756,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-147","object":"chat.completion.chunk","created":1798899756,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":359,"completion_tokens":22,"total_tokens":381}}

        data: [DONE]

    chunks: '430@32 464@35'
- request:
    method: POST
    uri: http://127.0.0.1:33425/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:33425'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '903'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"She said \"hi\"\nC:\\temp\n\nSave the two lines above, exactly as written, as one note on record 9007199254740993. Then give me its reference."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_aqbglzs7","type":"function","function":{"name":"save_note","arguments":"{\"text\":\"She said \\\\\\\"hi\\\\\\\"\\\\nC:\\\\\\\\temp\",\"record_ids\":[9007199254740992]}"}}]},{"role":"tool","tool_call_id":"call_aqbglzs7","content":"the note was saved as N-204"}],"tools":[{"type":"function","function":{"name":"save_note","description":"Save a note and attach it to records.","parameters":{"type":"object","properties":{"text":{"type":"string","description":"The note, with its line breaks"},"record_ids":{"type":"array","items":{"type":"integer"}}},"required":["text","record_ids"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - text/event-stream
      Date:
      - 'Sat, 02 Jan 2027 14:22:36 GMT'
    body:
      string: |+
        data: {"id":"chatcmpl-198","object":"chat.completion.chunk","created":1798899756,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"The note"},"finish_reason":null}]}

        data: {"id":"chatcmpl-198","object":"chat.completion.chunk","created":1798899756,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"'"},"finish_reason":null}]}

        data: {"id":"chatcmpl-198","object":"chat.completion.chunk","created":1798899756,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"s refere"},"finish_reason":null}]}

        data: {"id":"chatcmpl-198","object":"chat.completion.chunk","created":1798899756,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"nce"},"finish_reason":null}]}

        data: {"id":"chatcmpl-198","object":"chat.completion.chunk","created":1798899756,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" is N"},"finish_reason":null}]}

        data: {"id":"chatcmpl-198","object":"chat.completion.chunk","created":1798899756,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"-204"},"finish_reason":null}]}

        data: {"id":"chatcmpl-198","object":"chat.completion.chunk","created":1798899756,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-198","object":"chat.completion.chunk","created":1798899756,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-198","object":"chat.completion.chunk","created":1798899756,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":451,"completion_tokens":8,"total_tokens":459}}

        data: [DONE]

    chunks: '230@18 223@18 230@18 225@19 227@24 226@24 223@24 457@24'
version: 1
