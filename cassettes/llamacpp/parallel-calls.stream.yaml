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
      - '449'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"How warm is it in Oslo and in Cairo? Look both up at the same time."}],"tools":[{"type":"function","function":{"name":"get_temperature","description":"Get the current temperature in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The city''s name alone, in English"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1799217786,"id":"chatcmpl-0MlVBsBGwoTy6AGGfXYk6NNY4NpBGQ0P","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"HD2ZabOrjbg3Gcrbns0QnL2XAKebRtNI","type":"function","function":{"name":"get_temperature","arguments":"{"}}]}}],"created":1799217786,"id":"chatcmpl-0MlVBsBGwoTy6AGGfXYk6NNY4NpBGQ0P","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"city\":\"O"}}]}}],"created":1799217786,"id":"chatcmpl-0MlVBsBGwoTy6AGGfXYk6NNY4NpBGQ0P","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"slo"}}]}}],"created":1799217786,"id":"chatcmpl-0MlVBsBGwoTy6AGGfXYk6NNY4NpBGQ0P","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1799217786,"id":"chatcmpl-0MlVBsBGwoTy6AGGfXYk6NNY4NpBGQ0P","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"id":"AwiIsRT7V7jDTMBHFQaORCWgEQ0bdxN2","type":"function","function":{"name":"get_temperature","arguments":"{"}}]}}],"created":1799217786,"id":"chatcmpl-0MlVBsBGwoTy6AGGfXYk6NNY4NpBGQ0P","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"\"city\":\"C"}}]}}],"created":1799217786,"id":"chatcmpl-0MlVBsBGwoTy6AGGfXYk6NNY4NpBGQ0P","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"airo"}}]}}],"created":1799217786,"id":"chatcmpl-0MlVBsBGwoTy6AGGfXYk6NNY4NpBGQ0P","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"\"}"}}]}}],"created":1799217786,"id":"chatcmpl-0MlVBsBGwoTy6AGGfXYk6NNY4NpBGQ0P","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1799217786,"id":"chatcmpl-0MlVBsBGwoTy6AGGfXYk6NNY4NpBGQ0P","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1799217786,"id":"chatcmpl-0MlVBsBGwoTy6AGGfXYk6NNY4NpBGQ0P","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":23,"prompt_tokens":403,"total_tokens":426,"prompt_tokens_details":{"cached_tokens":402}},"timings":{"cache_n":402,"prompt_n":1,"prompt_ms":1.191,"prompt_per_token_ms":1.191,"prompt_per_second":839.6305625524768,"predicted_n":23,"predicted_ms":230.822,"predicted_per_token_ms":10.035739130434782,"predicted_per_second":99.6438814324458}}

        data: [DONE]

    chunks: '254@86 359@213 287@213 278@213 278@213 359@233 287@269 279@269 278@285 772@311 14@312'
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
      - '976'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"How warm is it in Oslo and in Cairo? Look both up at the same time."},{"role":"assistant","content":null,"tool_calls":[{"id":"HD2ZabOrjbg3Gcrbns0QnL2XAKebRtNI","type":"function","function":{"name":"get_temperature","arguments":"{\"city\":\"Oslo\"}"}},{"id":"AwiIsRT7V7jDTMBHFQaORCWgEQ0bdxN2","type":"function","function":{"name":"get_temperature","arguments":"{\"city\":\"Cairo\"}"}}]},{"role":"tool","tool_call_id":"HD2ZabOrjbg3Gcrbns0QnL2XAKebRtNI","content":"14 degrees Celsius in Oslo"},{"role":"tool","tool_call_id":"AwiIsRT7V7jDTMBHFQaORCWgEQ0bdxN2","content":"31 degrees Celsius in Cairo"}],"tools":[{"type":"function","function":{"name":"get_temperature","description":"Get the current temperature in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The city''s name alone, in English"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1799217786,"id":"chatcmpl-wj52ujiAjRl2MaqVAuW0LkH60g92lQn4","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"I"}}],"created":1799217786,"id":"chatcmpl-wj52ujiAjRl2MaqVAuW0LkH60g92lQn4","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"t"}}],"created":1799217786,"id":"chatcmpl-wj52ujiAjRl2MaqVAuW0LkH60g92lQn4","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1799217786,"id":"chatcmpl-wj52ujiAjRl2MaqVAuW0LkH60g92lQn4","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"i"}}],"created":1799217786,"id":"chatcmpl-wj52ujiAjRl2MaqVAuW0LkH60g92lQn4","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"s"}}],"created":1799217786,"id":"chatcmpl-wj52ujiAjRl2MaqVAuW0LkH60g92lQn4","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 14"}}],"created":1799217787,"id":"chatcmpl-wj52ujiAjRl2MaqVAuW0LkH60g92lQn4","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" degree"}}],"created":1799217787,"id":"chatcmpl-wj52ujiAjRl2MaqVAuW0LkH60g92lQn4","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"s"}}],"created":1799217787,"id":"chatcmpl-wj52ujiAjRl2MaqVAuW0LkH60g92lQn4","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1799217787,"id":"chatcmpl-wj52ujiAjRl2MaqVAuW0LkH60g92lQn4","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"i"}}],"created":1799217787,"id":"chatcmpl-wj52ujiAjRl2MaqVAuW0LkH60g92lQn4","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1799217787,"id":"chatcmpl-wj52ujiAjRl2MaqVAuW0LkH60g92lQn4","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Oslo"}}],"created":1799217787,"id":"chatcmpl-wj52ujiAjRl2MaqVAuW0LkH60g92lQn4","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1799217787,"id":"chatcmpl-wj52ujiAjRl2MaqVAuW0LkH60g92lQn4","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1799217787,"id":"chatcmpl-wj52ujiAjRl2MaqVAuW0LkH60g92lQn4","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1799217787,"id":"chatcmpl-wj52ujiAjRl2MaqVAuW0LkH60g92lQn4","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"d"}}],"created":1799217787,"id":"chatcmpl-wj52ujiAjRl2MaqVAuW0LkH60g92lQn4","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 31"}}],"created":1799217787,"id":"chatcmpl-wj52ujiAjRl2MaqVAuW0LkH60g92lQn4","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1799217787,"id":"chatcmpl-wj52ujiAjRl2MaqVAuW0LkH60g92lQn4","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"i"}}],"created":1799217787,"id":"chatcmpl-wj52ujiAjRl2MaqVAuW0LkH60g92lQn4","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1799217787,"id":"chatcmpl-wj52ujiAjRl2MaqVAuW0LkH60g92lQn4","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Cairo"}}],"created":1799217787,"id":"chatcmpl-wj52ujiAjRl2MaqVAuW0LkH60g92lQn4","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1799217787,"id":"chatcmpl-wj52ujiAjRl2MaqVAuW0LkH60g92lQn4","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1799217787,"id":"chatcmpl-wj52ujiAjRl2MaqVAuW0LkH60g92lQn4","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1799217787,"id":"chatcmpl-wj52ujiAjRl2MaqVAuW0LkH60g92lQn4","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":23,"prompt_tokens":621,"total_tokens":644,"prompt_tokens_details":{"cached_tokens":404}},"timings":{"cache_n":404,"prompt_n":217,"prompt_ms":53.173,"prompt_per_token_ms":0.24503686635944702,"prompt_per_second":4081.018562052169,"predicted_n":23,"predicted_ms":303.54,"predicted_per_token_ms":13.197391304347827,"predicted_per_second":75.77255056994134}}

        data: [DONE]

    chunks: '488@235 234@235 234@235 234@292 234@292 236@334 240@334 234@334 234@334 234@334 234@450 238@450 234@450 234@450 234@450 234@450 236@450 234@494 234@494 234@494 239@494 234@494 783@543 14@544'
version: 1
