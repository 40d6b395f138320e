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
      - '472'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Say \"Let me check\" and, in that same reply, call the tool to count the stock of part E-5."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899535,"id":"chatcmpl-EIvX9Yo3u7WiFRN2IV1nhoWAQa6Efxd7","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Let"}}],"created":1798899535,"id":"chatcmpl-EIvX9Yo3u7WiFRN2IV1nhoWAQa6Efxd7","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" me"}}],"created":1798899535,"id":"chatcmpl-EIvX9Yo3u7WiFRN2IV1nhoWAQa6Efxd7","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" check"}}],"created":1798899535,"id":"chatcmpl-EIvX9Yo3u7WiFRN2IV1nhoWAQa6Efxd7","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798899535,"id":"chatcmpl-EIvX9Yo3u7WiFRN2IV1nhoWAQa6Efxd7","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"vsgQGRPZNFaNbnkPllFGSenGOiMzOlf2","type":"function","function":{"name":"get_stock","arguments":"{"}}]}}],"created":1798899535,"id":"chatcmpl-EIvX9Yo3u7WiFRN2IV1nhoWAQa6Efxd7","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"sku\":\""}}]}}],"created":1798899535,"id":"chatcmpl-EIvX9Yo3u7WiFRN2IV1nhoWAQa6Efxd7","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"E"}}]}}],"created":1798899535,"id":"chatcmpl-EIvX9Yo3u7WiFRN2IV1nhoWAQa6Efxd7","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"-5\""}}]}}],"created":1798899535,"id":"chatcmpl-EIvX9Yo3u7WiFRN2IV1nhoWAQa6Efxd7","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798899535,"id":"chatcmpl-EIvX9Yo3u7WiFRN2IV1nhoWAQa6Efxd7","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798899535,"id":"chatcmpl-EIvX9Yo3u7WiFRN2IV1nhoWAQa6Efxd7","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899535,"id":"chatcmpl-EIvX9Yo3u7WiFRN2IV1nhoWAQa6Efxd7","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":289,"total_tokens":302,"prompt_tokens_details":{"cached_tokens":288}},"timings":{"cache_n":288,"prompt_n":1,"prompt_ms":0.381,"prompt_per_token_ms":0.381,"prompt_per_second":2624.6719160104985,"predicted_n":13,"predicted_ms":4.064,"predicted_per_token_ms":0.31261538461538463,"predicted_per_second":3198.818897637795}}

        data: [DONE]

    chunks: '490@8 236@8 239@8 234@8 353@8 285@8 276@8 279@8 276@8 773@8 14@8'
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
      - '769'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Say \"Let me check\" and, in that same reply, call the tool to count the stock of part E-5."},{"role":"assistant","content":"Let me check.","tool_calls":[{"id":"vsgQGRPZNFaNbnkPllFGSenGOiMzOlf2","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"E-5\"}"}}]},{"role":"tool","tool_call_id":"vsgQGRPZNFaNbnkPllFGSenGOiMzOlf2","content":"63 units of E-5 are in the annex"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899535,"id":"chatcmpl-ge6YUyflXgnSM33KxRiYgu94ydoHC7S6","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"There"}}],"created":1798899535,"id":"chatcmpl-ge6YUyflXgnSM33KxRiYgu94ydoHC7S6","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798899535,"id":"chatcmpl-ge6YUyflXgnSM33KxRiYgu94ydoHC7S6","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 63"}}],"created":1798899535,"id":"chatcmpl-ge6YUyflXgnSM33KxRiYgu94ydoHC7S6","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" units"}}],"created":1798899535,"id":"chatcmpl-ge6YUyflXgnSM33KxRiYgu94ydoHC7S6","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798899535,"id":"chatcmpl-ge6YUyflXgnSM33KxRiYgu94ydoHC7S6","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" E"}}],"created":1798899535,"id":"chatcmpl-ge6YUyflXgnSM33KxRiYgu94ydoHC7S6","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-5"}}],"created":1798899535,"id":"chatcmpl-ge6YUyflXgnSM33KxRiYgu94ydoHC7S6","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798899535,"id":"chatcmpl-ge6YUyflXgnSM33KxRiYgu94ydoHC7S6","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798899535,"id":"chatcmpl-ge6YUyflXgnSM33KxRiYgu94ydoHC7S6","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899535,"id":"chatcmpl-ge6YUyflXgnSM33KxRiYgu94ydoHC7S6","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":347,"total_tokens":356,"prompt_tokens_details":{"cached_tokens":292}},"timings":{"cache_n":292,"prompt_n":55,"prompt_ms":5.018,"prompt_per_token_ms":0.09123636363636363,"prompt_per_second":10960.542048624951,"predicted_n":9,"predicted_ms":2.208,"predicted_per_token_ms":0.24533333333333335,"predicted_per_second":4076.0869565217386}}

        data: [DONE]

    chunks: '492@13 237@13 236@13 239@13 236@13 235@13 235@13 234@13 781@14 14@14'
    status:
      message: OK
      code: 200
version: 1
