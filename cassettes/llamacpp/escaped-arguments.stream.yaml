metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:46615'
      model: stand-in
      server: llama.cpp b1-3c585b3
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:46615/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:46615'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899535,"id":"chatcmpl-uFnOdBIH0nGPepca80ae6dpk0p1uW52c","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"tx3PPqq36XPnsEviI2oFsr38huO676CH","type":"function","function":{"name":"save_note","arguments":"{\"text\":"}}]}}],"created":1798899535,"id":"chatcmpl-uFnOdBIH0nGPepca80ae6dpk0p1uW52c","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"She"}}]}}],"created":1798899535,"id":"chatcmpl-uFnOdBIH0nGPepca80ae6dpk0p1uW52c","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" said"}}]}}],"created":1798899535,"id":"chatcmpl-uFnOdBIH0nGPepca80ae6dpk0p1uW52c","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \\\\"}}]}}],"created":1798899535,"id":"chatcmpl-uFnOdBIH0nGPepca80ae6dpk0p1uW52c","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\\"hi"}}]}}],"created":1798899535,"id":"chatcmpl-uFnOdBIH0nGPepca80ae6dpk0p1uW52c","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\\\"}}]}}],"created":1798899535,"id":"chatcmpl-uFnOdBIH0nGPepca80ae6dpk0p1uW52c","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\\"\\\\"}}]}}],"created":1798899535,"id":"chatcmpl-uFnOdBIH0nGPepca80ae6dpk0p1uW52c","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"nC"}}]}}],"created":1798899535,"id":"chatcmpl-uFnOdBIH0nGPepca80ae6dpk0p1uW52c","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":":\\\\"}}]}}],"created":1798899535,"id":"chatcmpl-uFnOdBIH0nGPepca80ae6dpk0p1uW52c","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\\\temp"}}]}}],"created":1798899535,"id":"chatcmpl-uFnOdBIH0nGPepca80ae6dpk0p1uW52c","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798899535,"id":"chatcmpl-uFnOdBIH0nGPepca80ae6dpk0p1uW52c","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":",\"record_ids\":"}}]}}],"created":1798899535,"id":"chatcmpl-uFnOdBIH0nGPepca80ae6dpk0p1uW52c","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"["}}]}}],"created":1798899535,"id":"chatcmpl-uFnOdBIH0nGPepca80ae6dpk0p1uW52c","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"900719"}}]}}],"created":1798899535,"id":"chatcmpl-uFnOdBIH0nGPepca80ae6dpk0p1uW52c","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"925474"}}]}}],"created":1798899535,"id":"chatcmpl-uFnOdBIH0nGPepca80ae6dpk0p1uW52c","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"0993"}}]}}],"created":1798899535,"id":"chatcmpl-uFnOdBIH0nGPepca80ae6dpk0p1uW52c","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"]}"}}]}}],"created":1798899535,"id":"chatcmpl-uFnOdBIH0nGPepca80ae6dpk0p1uW52c","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798899535,"id":"chatcmpl-uFnOdBIH0nGPepca80ae6dpk0p1uW52c","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899535,"id":"chatcmpl-uFnOdBIH0nGPepca80ae6dpk0p1uW52c","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":22,"prompt_tokens":381,"total_tokens":403,"prompt_tokens_details":{"cached_tokens":380}},"timings":{"cache_n":380,"prompt_n":1,"prompt_ms":0.434,"prompt_per_token_ms":0.434,"prompt_per_second":2304.147465437788,"predicted_n":22,"predicted_ms":11.044,"predicted_per_token_ms":0.502,"predicted_per_second":1992.03187250996}}

        data: [DONE]

    chunks: '254@8 362@8 280@8 280@8 280@8 281@8 279@8 283@8 277@8 280@8 283@9 277@10 291@10 276@11 281@11 281@12 279@13 277@14 758@15 14@15'
    status:
      message: OK
      code: 200
- request:
    method: POST
    uri: http://127.0.0.1:46615/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:46615'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '941'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"She said \"hi\"\nC:\\temp\n\nSave the two lines above, exactly as written, as one note on record 9007199254740993. Then give me its reference."},{"role":"assistant","content":null,"tool_calls":[{"id":"tx3PPqq36XPnsEviI2oFsr38huO676CH","type":"function","function":{"name":"save_note","arguments":"{\"text\":\"She said \\\\\\\"hi\\\\\\\"\\\\nC:\\\\\\\\temp\",\"record_ids\":[9007199254740993]}"}}]},{"role":"tool","tool_call_id":"tx3PPqq36XPnsEviI2oFsr38huO676CH","content":"the note was saved as N-204"}],"tools":[{"type":"function","function":{"name":"save_note","description":"Save a note and attach it to records.","parameters":{"type":"object","properties":{"text":{"type":"string","description":"The note, with its line breaks"},"record_ids":{"type":"array","items":{"type":"integer"}}},"required":["text","record_ids"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899535,"id":"chatcmpl-zVvryf7aHwSKP7OJrYFqPtbHTKZzf9z4","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The note"}}],"created":1798899535,"id":"chatcmpl-zVvryf7aHwSKP7OJrYFqPtbHTKZzf9z4","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"'"}}],"created":1798899535,"id":"chatcmpl-zVvryf7aHwSKP7OJrYFqPtbHTKZzf9z4","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"s refere"}}],"created":1798899535,"id":"chatcmpl-zVvryf7aHwSKP7OJrYFqPtbHTKZzf9z4","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"nce"}}],"created":1798899535,"id":"chatcmpl-zVvryf7aHwSKP7OJrYFqPtbHTKZzf9z4","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is N"}}],"created":1798899535,"id":"chatcmpl-zVvryf7aHwSKP7OJrYFqPtbHTKZzf9z4","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-204"}}],"created":1798899535,"id":"chatcmpl-zVvryf7aHwSKP7OJrYFqPtbHTKZzf9z4","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798899535,"id":"chatcmpl-zVvryf7aHwSKP7OJrYFqPtbHTKZzf9z4","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798899535,"id":"chatcmpl-zVvryf7aHwSKP7OJrYFqPtbHTKZzf9z4","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899535,"id":"chatcmpl-zVvryf7aHwSKP7OJrYFqPtbHTKZzf9z4","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":459,"total_tokens":467,"prompt_tokens_details":{"cached_tokens":387}},"timings":{"cache_n":387,"prompt_n":72,"prompt_ms":1.941,"prompt_per_token_ms":0.026958333333333334,"prompt_per_second":37094.281298299844,"predicted_n":8,"predicted_ms":5.721,"predicted_per_token_ms":0.715125,"predicted_per_second":1398.3569306065374}}

        data: [DONE]

    chunks: '495@8 234@8 241@9 236@10 238@10 237@11 234@12 771@12 14@13'
    status:
      message: OK
      code: 200
version: 1
