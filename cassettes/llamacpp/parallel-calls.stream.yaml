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
      - '449'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"How warm is it in Oslo and in Cairo? Look both up at the same time."}],"tools":[{"type":"function","function":{"name":"get_temperature","description":"Get the current temperature in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The city''s name alone, in English"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899535,"id":"chatcmpl-6P5hqr2DBCbCE3cTWTu63k4hCxJFj8NZ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"oB3gV2ZCrEF3tw0utQZMje4w0KRPB0R0","type":"function","function":{"name":"get_temperature","arguments":"{\"city\":"}}]}}],"created":1798899535,"id":"chatcmpl-6P5hqr2DBCbCE3cTWTu63k4hCxJFj8NZ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"Oslo"}}]}}],"created":1798899535,"id":"chatcmpl-6P5hqr2DBCbCE3cTWTu63k4hCxJFj8NZ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798899535,"id":"chatcmpl-6P5hqr2DBCbCE3cTWTu63k4hCxJFj8NZ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"id":"JjYlC0aVUTSjQr5aPYQjChJtOPgInZfX","type":"function","function":{"name":"get_temperature","arguments":"{\"city\":"}}]}}],"created":1798899535,"id":"chatcmpl-6P5hqr2DBCbCE3cTWTu63k4hCxJFj8NZ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"\"Cairo"}}]}}],"created":1798899535,"id":"chatcmpl-6P5hqr2DBCbCE3cTWTu63k4hCxJFj8NZ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"\"}"}}]}}],"created":1798899535,"id":"chatcmpl-6P5hqr2DBCbCE3cTWTu63k4hCxJFj8NZ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798899535,"id":"chatcmpl-6P5hqr2DBCbCE3cTWTu63k4hCxJFj8NZ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899535,"id":"chatcmpl-6P5hqr2DBCbCE3cTWTu63k4hCxJFj8NZ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":282,"total_tokens":296,"prompt_tokens_details":{"cached_tokens":281}},"timings":{"cache_n":281,"prompt_n":1,"prompt_ms":0.362,"prompt_per_token_ms":0.362,"prompt_per_second":2762.4309392265195,"predicted_n":14,"predicted_ms":4.833,"predicted_per_token_ms":0.34521428571428575,"predicted_per_second":2896.7515001034553}}

        data: [DONE]

    chunks: '254@7 368@7 281@7 278@7 368@7 282@7 278@7 774@8 14@8'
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
      - '976'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"How warm is it in Oslo and in Cairo? Look both up at the same time."},{"role":"assistant","content":null,"tool_calls":[{"id":"oB3gV2ZCrEF3tw0utQZMje4w0KRPB0R0","type":"function","function":{"name":"get_temperature","arguments":"{\"city\":\"Oslo\"}"}},{"id":"JjYlC0aVUTSjQr5aPYQjChJtOPgInZfX","type":"function","function":{"name":"get_temperature","arguments":"{\"city\":\"Cairo\"}"}}]},{"role":"tool","tool_call_id":"oB3gV2ZCrEF3tw0utQZMje4w0KRPB0R0","content":"14 degrees Celsius in Oslo"},{"role":"tool","tool_call_id":"JjYlC0aVUTSjQr5aPYQjChJtOPgInZfX","content":"31 degrees Celsius in Cairo"}],"tools":[{"type":"function","function":{"name":"get_temperature","description":"Get the current temperature in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The city''s name alone, in English"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899535,"id":"chatcmpl-n58JTzmiItTyNLxwMy7TUrfosFrpafbu","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"It is"}}],"created":1798899535,"id":"chatcmpl-n58JTzmiItTyNLxwMy7TUrfosFrpafbu","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 14"}}],"created":1798899535,"id":"chatcmpl-n58JTzmiItTyNLxwMy7TUrfosFrpafbu","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" degree"}}],"created":1798899535,"id":"chatcmpl-n58JTzmiItTyNLxwMy7TUrfosFrpafbu","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"s in"}}],"created":1798899535,"id":"chatcmpl-n58JTzmiItTyNLxwMy7TUrfosFrpafbu","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Oslo"}}],"created":1798899535,"id":"chatcmpl-n58JTzmiItTyNLxwMy7TUrfosFrpafbu","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798899535,"id":"chatcmpl-n58JTzmiItTyNLxwMy7TUrfosFrpafbu","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 31"}}],"created":1798899535,"id":"chatcmpl-n58JTzmiItTyNLxwMy7TUrfosFrpafbu","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in Cairo"}}],"created":1798899535,"id":"chatcmpl-n58JTzmiItTyNLxwMy7TUrfosFrpafbu","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798899535,"id":"chatcmpl-n58JTzmiItTyNLxwMy7TUrfosFrpafbu","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798899535,"id":"chatcmpl-n58JTzmiItTyNLxwMy7TUrfosFrpafbu","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899535,"id":"chatcmpl-n58JTzmiItTyNLxwMy7TUrfosFrpafbu","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":415,"total_tokens":425,"prompt_tokens_details":{"cached_tokens":283}},"timings":{"cache_n":283,"prompt_n":132,"prompt_ms":2.334,"prompt_per_token_ms":0.017681818181818184,"prompt_per_second":56555.269922879175,"predicted_n":10,"predicted_ms":2.596,"predicted_per_token_ms":0.2596,"predicted_per_second":3852.080123266564}}

        data: [DONE]

    chunks: '492@9 236@10 240@10 237@10 238@10 237@10 236@10 242@10 234@10 771@10 14@11'
    status:
      message: OK
      code: 200
version: 1
