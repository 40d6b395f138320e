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
      - '421'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"How many units of part B-7 are in stock?"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1799217767,"id":"chatcmpl-ydoOpIVCgNcBefK6pTT0ans38k0dKZrC","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"P5OOLkHyEDovlTB9VcWYHCLgDTKe2epW","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":"}}]}}],"created":1799217767,"id":"chatcmpl-ydoOpIVCgNcBefK6pTT0ans38k0dKZrC","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"B-"}}]}}],"created":1799217767,"id":"chatcmpl-ydoOpIVCgNcBefK6pTT0ans38k0dKZrC","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"7\"}"}}]}}],"created":1799217767,"id":"chatcmpl-ydoOpIVCgNcBefK6pTT0ans38k0dKZrC","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1799217767,"id":"chatcmpl-ydoOpIVCgNcBefK6pTT0ans38k0dKZrC","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1799217767,"id":"chatcmpl-ydoOpIVCgNcBefK6pTT0ans38k0dKZrC","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":373,"total_tokens":384,"prompt_tokens_details":{"cached_tokens":372}},"timings":{"cache_n":372,"prompt_n":1,"prompt_ms":1.046,"prompt_per_token_ms":1.046,"prompt_per_second":956.0229445506692,"predicted_n":11,"predicted_ms":88.283,"predicted_per_token_ms":8.025727272727273,"predicted_per_second":124.5992999784783}}

        data: [DONE]

    chunks: '254@121 361@178 279@179 279@208 771@209 14@209'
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
      - '709'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"How many units of part B-7 are in stock?"},{"role":"assistant","content":null,"tool_calls":[{"id":"P5OOLkHyEDovlTB9VcWYHCLgDTKe2epW","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"B-7\"}"}}]},{"role":"tool","tool_call_id":"P5OOLkHyEDovlTB9VcWYHCLgDTKe2epW","content":"42 units of B-7 are on shelf three"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1799217767,"id":"chatcmpl-JsiYl9SR01bbkDzKDBpT4sEKXQF1NmIS","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"There"}}],"created":1799217767,"id":"chatcmpl-JsiYl9SR01bbkDzKDBpT4sEKXQF1NmIS","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1799217767,"id":"chatcmpl-JsiYl9SR01bbkDzKDBpT4sEKXQF1NmIS","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 42"}}],"created":1799217767,"id":"chatcmpl-JsiYl9SR01bbkDzKDBpT4sEKXQF1NmIS","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" units"}}],"created":1799217767,"id":"chatcmpl-JsiYl9SR01bbkDzKDBpT4sEKXQF1NmIS","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1799217767,"id":"chatcmpl-JsiYl9SR01bbkDzKDBpT4sEKXQF1NmIS","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"o"}}],"created":1799217767,"id":"chatcmpl-JsiYl9SR01bbkDzKDBpT4sEKXQF1NmIS","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"f"}}],"created":1799217767,"id":"chatcmpl-JsiYl9SR01bbkDzKDBpT4sEKXQF1NmIS","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" B-7"}}],"created":1799217767,"id":"chatcmpl-JsiYl9SR01bbkDzKDBpT4sEKXQF1NmIS","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1799217767,"id":"chatcmpl-JsiYl9SR01bbkDzKDBpT4sEKXQF1NmIS","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" stock"}}],"created":1799217767,"id":"chatcmpl-JsiYl9SR01bbkDzKDBpT4sEKXQF1NmIS","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1799217767,"id":"chatcmpl-JsiYl9SR01bbkDzKDBpT4sEKXQF1NmIS","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1799217767,"id":"chatcmpl-JsiYl9SR01bbkDzKDBpT4sEKXQF1NmIS","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1799217767,"id":"chatcmpl-JsiYl9SR01bbkDzKDBpT4sEKXQF1NmIS","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":479,"total_tokens":491,"prompt_tokens_details":{"cached_tokens":374}},"timings":{"cache_n":374,"prompt_n":105,"prompt_ms":3.026,"prompt_per_token_ms":0.028819047619047616,"prompt_per_second":34699.272967614015,"predicted_n":12,"predicted_ms":72.963,"predicted_per_token_ms":6.0802499999999995,"predicted_per_second":164.46692159039515}}

        data: [DONE]

    chunks: '492@118 237@118 236@181 239@181 234@181 234@181 234@181 237@181 236@181 239@181 234@182 785@249 14@249'
version: 1
