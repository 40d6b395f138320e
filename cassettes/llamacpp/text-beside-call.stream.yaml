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
      - '472'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Say \"Let me check\" and, in that same reply, call the tool to count the stock of part E-5."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899766,"id":"chatcmpl-AszIhctw5S0YzLIlNNchoxlrpgsA4al9","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Let"}}],"created":1798899766,"id":"chatcmpl-AszIhctw5S0YzLIlNNchoxlrpgsA4al9","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" me"}}],"created":1798899766,"id":"chatcmpl-AszIhctw5S0YzLIlNNchoxlrpgsA4al9","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" check"}}],"created":1798899766,"id":"chatcmpl-AszIhctw5S0YzLIlNNchoxlrpgsA4al9","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798899766,"id":"chatcmpl-AszIhctw5S0YzLIlNNchoxlrpgsA4al9","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"wV9w9VoiqATa61QzwdE5q83glM3hEfcw","type":"function","function":{"name":"get_stock","arguments":"{"}}]}}],"created":1798899766,"id":"chatcmpl-AszIhctw5S0YzLIlNNchoxlrpgsA4al9","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"sku\":\""}}]}}],"created":1798899766,"id":"chatcmpl-AszIhctw5S0YzLIlNNchoxlrpgsA4al9","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"E"}}]}}],"created":1798899766,"id":"chatcmpl-AszIhctw5S0YzLIlNNchoxlrpgsA4al9","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"-5\""}}]}}],"created":1798899766,"id":"chatcmpl-AszIhctw5S0YzLIlNNchoxlrpgsA4al9","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798899766,"id":"chatcmpl-AszIhctw5S0YzLIlNNchoxlrpgsA4al9","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798899766,"id":"chatcmpl-AszIhctw5S0YzLIlNNchoxlrpgsA4al9","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899766,"id":"chatcmpl-AszIhctw5S0YzLIlNNchoxlrpgsA4al9","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":289,"total_tokens":302,"prompt_tokens_details":{"cached_tokens":288}},"timings":{"cache_n":288,"prompt_n":1,"prompt_ms":0.386,"prompt_per_token_ms":0.386,"prompt_per_second":2590.6735751295337,"predicted_n":13,"predicted_ms":6.705,"predicted_per_token_ms":0.5157692307692308,"predicted_per_second":1938.8516032811333}}

        data: [DONE]

    chunks: '490@3 236@4 239@5 234@5 353@6 285@7 276@7 279@8 276@9 773@10 14@10'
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
      - '769'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Say \"Let me check\" and, in that same reply, call the tool to count the stock of part E-5."},{"role":"assistant","content":"Let me check.","tool_calls":[{"id":"wV9w9VoiqATa61QzwdE5q83glM3hEfcw","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"E-5\"}"}}]},{"role":"tool","tool_call_id":"wV9w9VoiqATa61QzwdE5q83glM3hEfcw","content":"63 units of E-5 are in the annex"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899766,"id":"chatcmpl-yGJG4a2JkKInjo9QuB0XIt3IN0lUoplr","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"There"}}],"created":1798899766,"id":"chatcmpl-yGJG4a2JkKInjo9QuB0XIt3IN0lUoplr","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798899766,"id":"chatcmpl-yGJG4a2JkKInjo9QuB0XIt3IN0lUoplr","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 63"}}],"created":1798899766,"id":"chatcmpl-yGJG4a2JkKInjo9QuB0XIt3IN0lUoplr","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" units"}}],"created":1798899766,"id":"chatcmpl-yGJG4a2JkKInjo9QuB0XIt3IN0lUoplr","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798899766,"id":"chatcmpl-yGJG4a2JkKInjo9QuB0XIt3IN0lUoplr","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" E"}}],"created":1798899766,"id":"chatcmpl-yGJG4a2JkKInjo9QuB0XIt3IN0lUoplr","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-5"}}],"created":1798899766,"id":"chatcmpl-yGJG4a2JkKInjo9QuB0XIt3IN0lUoplr","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798899766,"id":"chatcmpl-yGJG4a2JkKInjo9QuB0XIt3IN0lUoplr","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798899766,"id":"chatcmpl-yGJG4a2JkKInjo9QuB0XIt3IN0lUoplr","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899766,"id":"chatcmpl-yGJG4a2JkKInjo9QuB0XIt3IN0lUoplr","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":347,"total_tokens":356,"prompt_tokens_details":{"cached_tokens":292}},"timings":{"cache_n":292,"prompt_n":55,"prompt_ms":4.87,"prompt_per_token_ms":0.08854545454545455,"prompt_per_second":11293.634496919918,"predicted_n":9,"predicted_ms":2.152,"predicted_per_token_ms":0.23911111111111114,"predicted_per_second":4182.156133828997}}

        data: [DONE]

    chunks: '492@11 237@11 236@11 239@11 236@11 235@11 235@12 234@12 779@12 14@12'
version: 1
