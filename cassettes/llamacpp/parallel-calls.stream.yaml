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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899765,"id":"chatcmpl-x84WDN7Mzbt7TiqSqI41TE0bVSLEKptz","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"dV6LPTE5U9TY4cHyXsQ0Jo8cEcsIh3MX","type":"function","function":{"name":"get_temperature","arguments":"{\"city\":"}}]}}],"created":1798899765,"id":"chatcmpl-x84WDN7Mzbt7TiqSqI41TE0bVSLEKptz","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"Oslo"}}]}}],"created":1798899765,"id":"chatcmpl-x84WDN7Mzbt7TiqSqI41TE0bVSLEKptz","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798899765,"id":"chatcmpl-x84WDN7Mzbt7TiqSqI41TE0bVSLEKptz","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"id":"VXRhQbX5D9YoXouNkm0zxcTTG4NHEjQd","type":"function","function":{"name":"get_temperature","arguments":"{\"city\":"}}]}}],"created":1798899765,"id":"chatcmpl-x84WDN7Mzbt7TiqSqI41TE0bVSLEKptz","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"\"Cairo"}}]}}],"created":1798899765,"id":"chatcmpl-x84WDN7Mzbt7TiqSqI41TE0bVSLEKptz","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"\"}"}}]}}],"created":1798899765,"id":"chatcmpl-x84WDN7Mzbt7TiqSqI41TE0bVSLEKptz","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798899765,"id":"chatcmpl-x84WDN7Mzbt7TiqSqI41TE0bVSLEKptz","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899765,"id":"chatcmpl-x84WDN7Mzbt7TiqSqI41TE0bVSLEKptz","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":282,"total_tokens":296,"prompt_tokens_details":{"cached_tokens":281}},"timings":{"cache_n":281,"prompt_n":1,"prompt_ms":0.417,"prompt_per_token_ms":0.417,"prompt_per_second":2398.0815347721823,"predicted_n":14,"predicted_ms":5.356,"predicted_per_token_ms":0.38257142857142856,"predicted_per_second":2613.8909634055267}}

        data: [DONE]

    chunks: '254@7 368@7 281@8 278@8 368@8 282@8 278@8 774@9 14@9'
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
      - '976'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"How warm is it in Oslo and in Cairo? Look both up at the same time."},{"role":"assistant","content":null,"tool_calls":[{"id":"dV6LPTE5U9TY4cHyXsQ0Jo8cEcsIh3MX","type":"function","function":{"name":"get_temperature","arguments":"{\"city\":\"Oslo\"}"}},{"id":"VXRhQbX5D9YoXouNkm0zxcTTG4NHEjQd","type":"function","function":{"name":"get_temperature","arguments":"{\"city\":\"Cairo\"}"}}]},{"role":"tool","tool_call_id":"dV6LPTE5U9TY4cHyXsQ0Jo8cEcsIh3MX","content":"14 degrees Celsius in Oslo"},{"role":"tool","tool_call_id":"VXRhQbX5D9YoXouNkm0zxcTTG4NHEjQd","content":"31 degrees Celsius in Cairo"}],"tools":[{"type":"function","function":{"name":"get_temperature","description":"Get the current temperature in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The city''s name alone, in English"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899765,"id":"chatcmpl-xf0CxdGK9BbrXWhsav61NIdDpMPyWeGm","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"It is"}}],"created":1798899765,"id":"chatcmpl-xf0CxdGK9BbrXWhsav61NIdDpMPyWeGm","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 14"}}],"created":1798899765,"id":"chatcmpl-xf0CxdGK9BbrXWhsav61NIdDpMPyWeGm","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" degree"}}],"created":1798899765,"id":"chatcmpl-xf0CxdGK9BbrXWhsav61NIdDpMPyWeGm","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"s in"}}],"created":1798899765,"id":"chatcmpl-xf0CxdGK9BbrXWhsav61NIdDpMPyWeGm","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Oslo"}}],"created":1798899765,"id":"chatcmpl-xf0CxdGK9BbrXWhsav61NIdDpMPyWeGm","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798899765,"id":"chatcmpl-xf0CxdGK9BbrXWhsav61NIdDpMPyWeGm","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 31"}}],"created":1798899765,"id":"chatcmpl-xf0CxdGK9BbrXWhsav61NIdDpMPyWeGm","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in Cairo"}}],"created":1798899765,"id":"chatcmpl-xf0CxdGK9BbrXWhsav61NIdDpMPyWeGm","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798899765,"id":"chatcmpl-xf0CxdGK9BbrXWhsav61NIdDpMPyWeGm","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798899765,"id":"chatcmpl-xf0CxdGK9BbrXWhsav61NIdDpMPyWeGm","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899765,"id":"chatcmpl-xf0CxdGK9BbrXWhsav61NIdDpMPyWeGm","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":415,"total_tokens":425,"prompt_tokens_details":{"cached_tokens":283}},"timings":{"cache_n":283,"prompt_n":132,"prompt_ms":2.407,"prompt_per_token_ms":0.018234848484848486,"prompt_per_second":54840.04985459078,"predicted_n":10,"predicted_ms":4.857,"predicted_per_token_ms":0.4857,"predicted_per_second":2058.8840848260243}}

        data: [DONE]

    chunks: '492@9 236@9 240@9 237@10 238@10 237@10 236@10 242@10 234@11 771@11 14@12'
version: 1
