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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1799217772,"id":"chatcmpl-Ep54V7RtBnpAyttfUKyTesGwK9nL882f","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Let"}}],"created":1799217772,"id":"chatcmpl-Ep54V7RtBnpAyttfUKyTesGwK9nL882f","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" me"}}],"created":1799217772,"id":"chatcmpl-Ep54V7RtBnpAyttfUKyTesGwK9nL882f","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" check"}}],"created":1799217772,"id":"chatcmpl-Ep54V7RtBnpAyttfUKyTesGwK9nL882f","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1799217772,"id":"chatcmpl-Ep54V7RtBnpAyttfUKyTesGwK9nL882f","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"GIwCCbjJcSsxe3bliOsxQgxSvSFnZeZc","type":"function","function":{"name":"get_stock","arguments":"{"}}]}}],"created":1799217772,"id":"chatcmpl-Ep54V7RtBnpAyttfUKyTesGwK9nL882f","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"sku\":"}}]}}],"created":1799217772,"id":"chatcmpl-Ep54V7RtBnpAyttfUKyTesGwK9nL882f","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"E-"}}]}}],"created":1799217772,"id":"chatcmpl-Ep54V7RtBnpAyttfUKyTesGwK9nL882f","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"5\"}"}}]}}],"created":1799217772,"id":"chatcmpl-Ep54V7RtBnpAyttfUKyTesGwK9nL882f","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1799217772,"id":"chatcmpl-Ep54V7RtBnpAyttfUKyTesGwK9nL882f","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1799217772,"id":"chatcmpl-Ep54V7RtBnpAyttfUKyTesGwK9nL882f","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":23,"prompt_tokens":422,"total_tokens":445,"prompt_tokens_details":{"cached_tokens":421}},"timings":{"cache_n":421,"prompt_n":1,"prompt_ms":20.417,"prompt_per_token_ms":20.417,"prompt_per_second":48.97879218298476,"predicted_n":23,"predicted_ms":197.943,"predicted_per_token_ms":8.606217391304348,"predicted_per_second":116.19506625644756}}

        data: [DONE]

    chunks: '490@111 236@111 239@111 234@112 353@241 283@268 279@268 279@286 775@312 14@312'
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
      - '769'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Say \"Let me check\" and, in that same reply, call the tool to count the stock of part E-5."},{"role":"assistant","content":"Let me check.","tool_calls":[{"id":"GIwCCbjJcSsxe3bliOsxQgxSvSFnZeZc","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"E-5\"}"}}]},{"role":"tool","tool_call_id":"GIwCCbjJcSsxe3bliOsxQgxSvSFnZeZc","content":"63 units of E-5 are in the annex"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1799217772,"id":"chatcmpl-vUsRaEN3s9v8kPZ1l8aGpnPdCNZpoEE9","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"T"}}],"created":1799217772,"id":"chatcmpl-vUsRaEN3s9v8kPZ1l8aGpnPdCNZpoEE9","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"h"}}],"created":1799217772,"id":"chatcmpl-vUsRaEN3s9v8kPZ1l8aGpnPdCNZpoEE9","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"e"}}],"created":1799217772,"id":"chatcmpl-vUsRaEN3s9v8kPZ1l8aGpnPdCNZpoEE9","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"r"}}],"created":1799217772,"id":"chatcmpl-vUsRaEN3s9v8kPZ1l8aGpnPdCNZpoEE9","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"e"}}],"created":1799217772,"id":"chatcmpl-vUsRaEN3s9v8kPZ1l8aGpnPdCNZpoEE9","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1799217772,"id":"chatcmpl-vUsRaEN3s9v8kPZ1l8aGpnPdCNZpoEE9","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1799217772,"id":"chatcmpl-vUsRaEN3s9v8kPZ1l8aGpnPdCNZpoEE9","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"r"}}],"created":1799217772,"id":"chatcmpl-vUsRaEN3s9v8kPZ1l8aGpnPdCNZpoEE9","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"e"}}],"created":1799217772,"id":"chatcmpl-vUsRaEN3s9v8kPZ1l8aGpnPdCNZpoEE9","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 63"}}],"created":1799217772,"id":"chatcmpl-vUsRaEN3s9v8kPZ1l8aGpnPdCNZpoEE9","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1799217772,"id":"chatcmpl-vUsRaEN3s9v8kPZ1l8aGpnPdCNZpoEE9","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"u"}}],"created":1799217772,"id":"chatcmpl-vUsRaEN3s9v8kPZ1l8aGpnPdCNZpoEE9","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1799217772,"id":"chatcmpl-vUsRaEN3s9v8kPZ1l8aGpnPdCNZpoEE9","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"i"}}],"created":1799217772,"id":"chatcmpl-vUsRaEN3s9v8kPZ1l8aGpnPdCNZpoEE9","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"t"}}],"created":1799217772,"id":"chatcmpl-vUsRaEN3s9v8kPZ1l8aGpnPdCNZpoEE9","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"s"}}],"created":1799217772,"id":"chatcmpl-vUsRaEN3s9v8kPZ1l8aGpnPdCNZpoEE9","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1799217772,"id":"chatcmpl-vUsRaEN3s9v8kPZ1l8aGpnPdCNZpoEE9","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"o"}}],"created":1799217772,"id":"chatcmpl-vUsRaEN3s9v8kPZ1l8aGpnPdCNZpoEE9","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"f"}}],"created":1799217772,"id":"chatcmpl-vUsRaEN3s9v8kPZ1l8aGpnPdCNZpoEE9","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" E-5."}}],"created":1799217772,"id":"chatcmpl-vUsRaEN3s9v8kPZ1l8aGpnPdCNZpoEE9","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1799217772,"id":"chatcmpl-vUsRaEN3s9v8kPZ1l8aGpnPdCNZpoEE9","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1799217772,"id":"chatcmpl-vUsRaEN3s9v8kPZ1l8aGpnPdCNZpoEE9","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":21,"prompt_tokens":541,"total_tokens":562,"prompt_tokens_details":{"cached_tokens":422}},"timings":{"cache_n":422,"prompt_n":119,"prompt_ms":3.176,"prompt_per_token_ms":0.026689075630252104,"prompt_per_second":37468.51385390428,"predicted_n":21,"predicted_ms":238.998,"predicted_per_token_ms":11.380857142857142,"predicted_per_second":87.866844074009}}

        data: [DONE]

    chunks: '488@177 234@177 234@177 234@177 234@177 234@177 234@204 234@204 234@224 236@224 234@242 234@263 234@263 234@263 234@296 234@296 234@296 234@296 234@332 238@332 782@333 14@333'
version: 1
