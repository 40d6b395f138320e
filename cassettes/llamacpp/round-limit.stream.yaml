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
      - '452'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Read the log from the cursor \"start\", one page at a time, until you reach its last page."}],"tools":[{"type":"function","function":{"name":"read_page","description":"Read one page of the log.","parameters":{"type":"object","properties":{"cursor":{"type":"string","description":"The cursor of the page to read"}},"required":["cursor"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1799217769,"id":"chatcmpl-uQkaOJC5QVroDl2e46hSbMak3D3NbHH2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"HWRBVaBU0r4IlkncZP94ugYYkEJqclQ7","type":"function","function":{"name":"read_page","arguments":"{"}}]}}],"created":1799217769,"id":"chatcmpl-uQkaOJC5QVroDl2e46hSbMak3D3NbHH2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"cursor\":"}}]}}],"created":1799217769,"id":"chatcmpl-uQkaOJC5QVroDl2e46hSbMak3D3NbHH2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"st"}}]}}],"created":1799217769,"id":"chatcmpl-uQkaOJC5QVroDl2e46hSbMak3D3NbHH2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"art"}}]}}],"created":1799217769,"id":"chatcmpl-uQkaOJC5QVroDl2e46hSbMak3D3NbHH2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1799217769,"id":"chatcmpl-uQkaOJC5QVroDl2e46hSbMak3D3NbHH2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1799217769,"id":"chatcmpl-uQkaOJC5QVroDl2e46hSbMak3D3NbHH2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1799217769,"id":"chatcmpl-uQkaOJC5QVroDl2e46hSbMak3D3NbHH2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1799217769,"id":"chatcmpl-uQkaOJC5QVroDl2e46hSbMak3D3NbHH2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":404,"total_tokens":416,"prompt_tokens_details":{"cached_tokens":403}},"timings":{"cache_n":403,"prompt_n":1,"prompt_ms":1.306,"prompt_per_token_ms":1.306,"prompt_per_second":765.6967840735068,"predicted_n":12,"predicted_ms":45.355,"predicted_per_token_ms":3.779583333333333,"predicted_per_second":264.57942894939924}}

        data: [DONE]

    chunks: '254@115 353@116 286@140 279@141 278@141 277@141 276@141 772@141 14@141'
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
      - '746'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Read the log from the cursor \"start\", one page at a time, until you reach its last page."},{"role":"assistant","content":null,"tool_calls":[{"id":"HWRBVaBU0r4IlkncZP94ugYYkEJqclQ7","type":"function","function":{"name":"read_page","arguments":"{\"cursor\":\"start\"}"}}]},{"role":"tool","tool_call_id":"HWRBVaBU0r4IlkncZP94ugYYkEJqclQ7","content":"nothing here, the next cursor is q7"}],"tools":[{"type":"function","function":{"name":"read_page","description":"Read one page of the log.","parameters":{"type":"object","properties":{"cursor":{"type":"string","description":"The cursor of the page to read"}},"required":["cursor"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1799217769,"id":"chatcmpl-A1uIWcYMr5GZUmJeUOOLfGk2DZT7KgGt","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"8g8ypOf3ZUZeGIz3Ror1F5lSoc6mGbEk","type":"function","function":{"name":"read_page","arguments":"{"}}]}}],"created":1799217769,"id":"chatcmpl-A1uIWcYMr5GZUmJeUOOLfGk2DZT7KgGt","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"cursor\":"}}]}}],"created":1799217769,"id":"chatcmpl-A1uIWcYMr5GZUmJeUOOLfGk2DZT7KgGt","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"q7"}}]}}],"created":1799217769,"id":"chatcmpl-A1uIWcYMr5GZUmJeUOOLfGk2DZT7KgGt","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1799217769,"id":"chatcmpl-A1uIWcYMr5GZUmJeUOOLfGk2DZT7KgGt","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1799217769,"id":"chatcmpl-A1uIWcYMr5GZUmJeUOOLfGk2DZT7KgGt","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1799217769,"id":"chatcmpl-A1uIWcYMr5GZUmJeUOOLfGk2DZT7KgGt","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1799217769,"id":"chatcmpl-A1uIWcYMr5GZUmJeUOOLfGk2DZT7KgGt","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":24,"prompt_tokens":517,"total_tokens":541,"prompt_tokens_details":{"cached_tokens":405}},"timings":{"cache_n":405,"prompt_n":112,"prompt_ms":47.908,"prompt_per_token_ms":0.42775,"prompt_per_second":2337.81414377557,"predicted_n":24,"predicted_ms":225.422,"predicted_per_token_ms":9.392583333333333,"predicted_per_second":106.46698192722981}}

        data: [DONE]

    chunks: '254@197 353@332 286@395 279@395 277@395 276@395 777@421 14@422'
version: 1
