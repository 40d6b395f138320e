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
      - '582'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"She said \"hi\"\nC:\\temp\n\nSave the two lines above, exactly as written, as one note on record 9007199254740993. Then give me its reference."}],"tools":[{"type":"function","function":{"name":"save_note","description":"Save a note and attach it to records.","parameters":{"type":"object","properties":{"text":{"type":"string","description":"The note, with its line breaks"},"record_ids":{"type":"array","items":{"type":"integer"}}},"required":["text","record_ids"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Keep-Alive:
      - 'timeout=5, max=100'
      Content-Type:
      - text/event-stream
      Server:
      - llama.cpp
      Access-Control-Allow-Origin:
      - ''
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899765,"id":"chatcmpl-K8bOD2NnMApLSHFmQ64gfvaDg4ej9Tsj","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"B4SdJiKqIdybtCJW0SvjBoPjpYruZBv3","type":"function","function":{"name":"save_note","arguments":"{\"text\":"}}]}}],"created":1798899765,"id":"chatcmpl-K8bOD2NnMApLSHFmQ64gfvaDg4ej9Tsj","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"She"}}]}}],"created":1798899765,"id":"chatcmpl-K8bOD2NnMApLSHFmQ64gfvaDg4ej9Tsj","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" said"}}]}}],"created":1798899765,"id":"chatcmpl-K8bOD2NnMApLSHFmQ64gfvaDg4ej9Tsj","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \\\\"}}]}}],"created":1798899765,"id":"chatcmpl-K8bOD2NnMApLSHFmQ64gfvaDg4ej9Tsj","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\\"hi"}}]}}],"created":1798899765,"id":"chatcmpl-K8bOD2NnMApLSHFmQ64gfvaDg4ej9Tsj","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\\\"}}]}}],"created":1798899765,"id":"chatcmpl-K8bOD2NnMApLSHFmQ64gfvaDg4ej9Tsj","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\\"\\\\"}}]}}],"created":1798899765,"id":"chatcmpl-K8bOD2NnMApLSHFmQ64gfvaDg4ej9Tsj","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"nC"}}]}}],"created":1798899765,"id":"chatcmpl-K8bOD2NnMApLSHFmQ64gfvaDg4ej9Tsj","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":":\\\\"}}]}}],"created":1798899765,"id":"chatcmpl-K8bOD2NnMApLSHFmQ64gfvaDg4ej9Tsj","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\\\temp"}}]}}],"created":1798899765,"id":"chatcmpl-K8bOD2NnMApLSHFmQ64gfvaDg4ej9Tsj","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798899765,"id":"chatcmpl-K8bOD2NnMApLSHFmQ64gfvaDg4ej9Tsj","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":",\"record_ids\":"}}]}}],"created":1798899765,"id":"chatcmpl-K8bOD2NnMApLSHFmQ64gfvaDg4ej9Tsj","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"["}}]}}],"created":1798899765,"id":"chatcmpl-K8bOD2NnMApLSHFmQ64gfvaDg4ej9Tsj","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"900719"}}]}}],"created":1798899765,"id":"chatcmpl-K8bOD2NnMApLSHFmQ64gfvaDg4ej9Tsj","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"925474"}}]}}],"created":1798899765,"id":"chatcmpl-K8bOD2NnMApLSHFmQ64gfvaDg4ej9Tsj","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"0993"}}]}}],"created":1798899765,"id":"chatcmpl-K8bOD2NnMApLSHFmQ64gfvaDg4ej9Tsj","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"]}"}}]}}],"created":1798899765,"id":"chatcmpl-K8bOD2NnMApLSHFmQ64gfvaDg4ej9Tsj","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798899765,"id":"chatcmpl-K8bOD2NnMApLSHFmQ64gfvaDg4ej9Tsj","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899765,"id":"chatcmpl-K8bOD2NnMApLSHFmQ64gfvaDg4ej9Tsj","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":22,"prompt_tokens":381,"total_tokens":403,"prompt_tokens_details":{"cached_tokens":380}},"timings":{"cache_n":380,"prompt_n":1,"prompt_ms":0.472,"prompt_per_token_ms":0.472,"prompt_per_second":2118.64406779661,"predicted_n":22,"predicted_ms":6.659,"predicted_per_token_ms":0.30268181818181816,"predicted_per_second":3303.799369274666}}

        data: [DONE]

    chunks: '254@7 362@7 280@7 280@7 280@10 281@10 279@11 283@11 277@11 280@11 283@11 277@11 291@11 276@11 281@13 281@13 279@13 277@13 771@13 14@13'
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
      - '941'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"She said \"hi\"\nC:\\temp\n\nSave the two lines above, exactly as written, as one note on record 9007199254740993. Then give me its reference."},{"role":"assistant","content":null,"tool_calls":[{"id":"B4SdJiKqIdybtCJW0SvjBoPjpYruZBv3","type":"function","function":{"name":"save_note","arguments":"{\"text\":\"She said \\\\\\\"hi\\\\\\\"\\\\nC:\\\\\\\\temp\",\"record_ids\":[9007199254740993]}"}}]},{"role":"tool","tool_call_id":"B4SdJiKqIdybtCJW0SvjBoPjpYruZBv3","content":"the note was saved as N-204"}],"tools":[{"type":"function","function":{"name":"save_note","description":"Save a note and attach it to records.","parameters":{"type":"object","properties":{"text":{"type":"string","description":"The note, with its line breaks"},"record_ids":{"type":"array","items":{"type":"integer"}}},"required":["text","record_ids"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Keep-Alive:
      - 'timeout=5, max=100'
      Content-Type:
      - text/event-stream
      Server:
      - llama.cpp
      Access-Control-Allow-Origin:
      - ''
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899765,"id":"chatcmpl-0csfnEF7KDZbtcnTI6ETZ38WMmYyvuTl","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The note"}}],"created":1798899765,"id":"chatcmpl-0csfnEF7KDZbtcnTI6ETZ38WMmYyvuTl","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"'"}}],"created":1798899765,"id":"chatcmpl-0csfnEF7KDZbtcnTI6ETZ38WMmYyvuTl","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"s refere"}}],"created":1798899765,"id":"chatcmpl-0csfnEF7KDZbtcnTI6ETZ38WMmYyvuTl","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"nce"}}],"created":1798899765,"id":"chatcmpl-0csfnEF7KDZbtcnTI6ETZ38WMmYyvuTl","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is N"}}],"created":1798899765,"id":"chatcmpl-0csfnEF7KDZbtcnTI6ETZ38WMmYyvuTl","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-204"}}],"created":1798899765,"id":"chatcmpl-0csfnEF7KDZbtcnTI6ETZ38WMmYyvuTl","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798899765,"id":"chatcmpl-0csfnEF7KDZbtcnTI6ETZ38WMmYyvuTl","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798899765,"id":"chatcmpl-0csfnEF7KDZbtcnTI6ETZ38WMmYyvuTl","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899765,"id":"chatcmpl-0csfnEF7KDZbtcnTI6ETZ38WMmYyvuTl","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":459,"total_tokens":467,"prompt_tokens_details":{"cached_tokens":387}},"timings":{"cache_n":387,"prompt_n":72,"prompt_ms":2.003,"prompt_per_token_ms":0.027819444444444445,"prompt_per_second":35946.080878681976,"predicted_n":8,"predicted_ms":2.586,"predicted_per_token_ms":0.32325,"predicted_per_second":3093.580819798917}}

        data: [DONE]

    chunks: '495@10 234@10 241@10 236@11 238@11 237@11 234@11 769@11 14@11'
version: 1
