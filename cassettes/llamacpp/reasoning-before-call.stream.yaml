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
      - '477'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"A part''s code is \"J-\" followed by three times four. Work out the code, then look up its stock."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1799217789,"id":"chatcmpl-0JYfCKMuftkUIT21IiqQ2sKRNnf45R0w","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Three"}}],"created":1799217789,"id":"chatcmpl-0JYfCKMuftkUIT21IiqQ2sKRNnf45R0w","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" times"}}],"created":1799217789,"id":"chatcmpl-0JYfCKMuftkUIT21IiqQ2sKRNnf45R0w","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" four"}}],"created":1799217789,"id":"chatcmpl-0JYfCKMuftkUIT21IiqQ2sKRNnf45R0w","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" "}}],"created":1799217789,"id":"chatcmpl-0JYfCKMuftkUIT21IiqQ2sKRNnf45R0w","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1799217789,"id":"chatcmpl-0JYfCKMuftkUIT21IiqQ2sKRNnf45R0w","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"s"}}],"created":1799217789,"id":"chatcmpl-0JYfCKMuftkUIT21IiqQ2sKRNnf45R0w","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" twelve"}}],"created":1799217789,"id":"chatcmpl-0JYfCKMuftkUIT21IiqQ2sKRNnf45R0w","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":","}}],"created":1799217789,"id":"chatcmpl-0JYfCKMuftkUIT21IiqQ2sKRNnf45R0w","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" "}}],"created":1799217789,"id":"chatcmpl-0JYfCKMuftkUIT21IiqQ2sKRNnf45R0w","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"s"}}],"created":1799217789,"id":"chatcmpl-0JYfCKMuftkUIT21IiqQ2sKRNnf45R0w","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"o"}}],"created":1799217789,"id":"chatcmpl-0JYfCKMuftkUIT21IiqQ2sKRNnf45R0w","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" "}}],"created":1799217789,"id":"chatcmpl-0JYfCKMuftkUIT21IiqQ2sKRNnf45R0w","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"t"}}],"created":1799217789,"id":"chatcmpl-0JYfCKMuftkUIT21IiqQ2sKRNnf45R0w","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"h"}}],"created":1799217789,"id":"chatcmpl-0JYfCKMuftkUIT21IiqQ2sKRNnf45R0w","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1799217789,"id":"chatcmpl-0JYfCKMuftkUIT21IiqQ2sKRNnf45R0w","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" code"}}],"created":1799217789,"id":"chatcmpl-0JYfCKMuftkUIT21IiqQ2sKRNnf45R0w","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" "}}],"created":1799217789,"id":"chatcmpl-0JYfCKMuftkUIT21IiqQ2sKRNnf45R0w","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"i"}}],"created":1799217789,"id":"chatcmpl-0JYfCKMuftkUIT21IiqQ2sKRNnf45R0w","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"s"}}],"created":1799217789,"id":"chatcmpl-0JYfCKMuftkUIT21IiqQ2sKRNnf45R0w","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" J-12"}}],"created":1799217789,"id":"chatcmpl-0JYfCKMuftkUIT21IiqQ2sKRNnf45R0w","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1799217789,"id":"chatcmpl-0JYfCKMuftkUIT21IiqQ2sKRNnf45R0w","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"mGGcKmuwOZ0qKciakNzIFeoBzoFpJbVw","type":"function","function":{"name":"get_stock","arguments":"{"}}]}}],"created":1799217789,"id":"chatcmpl-0JYfCKMuftkUIT21IiqQ2sKRNnf45R0w","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"sku\":"}}]}}],"created":1799217789,"id":"chatcmpl-0JYfCKMuftkUIT21IiqQ2sKRNnf45R0w","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"J-"}}]}}],"created":1799217789,"id":"chatcmpl-0JYfCKMuftkUIT21IiqQ2sKRNnf45R0w","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"12\"}"}}]}}],"created":1799217789,"id":"chatcmpl-0JYfCKMuftkUIT21IiqQ2sKRNnf45R0w","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1799217789,"id":"chatcmpl-0JYfCKMuftkUIT21IiqQ2sKRNnf45R0w","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1799217789,"id":"chatcmpl-0JYfCKMuftkUIT21IiqQ2sKRNnf45R0w","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":43,"prompt_tokens":426,"total_tokens":469,"prompt_tokens_details":{"cached_tokens":425}},"timings":{"cache_n":425,"prompt_n":1,"prompt_ms":1.449,"prompt_per_token_ms":1.449,"prompt_per_second":690.1311249137336,"predicted_n":43,"predicted_ms":439.959,"predicted_per_token_ms":10.23160465116279,"predicted_per_second":97.73637998086186}}

        data: [DONE]

    chunks: '254@96 248@127 249@127 248@127 244@127 244@128 244@211 250@211 244@211 244@212 244@212 244@212 244@241 244@242 244@242 244@256 248@256 244@291 244@291 244@291 248@291 244@292 353@423 283@486 279@487 280@487 772@515 14@515'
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
      - '770'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"A part''s code is \"J-\" followed by three times four. Work out the code, then look up its stock."},{"role":"assistant","content":null,"tool_calls":[{"id":"mGGcKmuwOZ0qKciakNzIFeoBzoFpJbVw","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"J-12\"}"}}]},{"role":"tool","tool_call_id":"mGGcKmuwOZ0qKciakNzIFeoBzoFpJbVw","content":"86 units of J-12 are in the cold store"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1799217789,"id":"chatcmpl-DkYhMHlVpntdV62reDX4TXOhz62RqJ7S","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"T"}}],"created":1799217789,"id":"chatcmpl-DkYhMHlVpntdV62reDX4TXOhz62RqJ7S","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"h"}}],"created":1799217790,"id":"chatcmpl-DkYhMHlVpntdV62reDX4TXOhz62RqJ7S","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"e"}}],"created":1799217790,"id":"chatcmpl-DkYhMHlVpntdV62reDX4TXOhz62RqJ7S","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" tool"}}],"created":1799217790,"id":"chatcmpl-DkYhMHlVpntdV62reDX4TXOhz62RqJ7S","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" counte"}}],"created":1799217790,"id":"chatcmpl-DkYhMHlVpntdV62reDX4TXOhz62RqJ7S","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"d"}}],"created":1799217790,"id":"chatcmpl-DkYhMHlVpntdV62reDX4TXOhz62RqJ7S","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" 86,"}}],"created":1799217790,"id":"chatcmpl-DkYhMHlVpntdV62reDX4TXOhz62RqJ7S","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" "}}],"created":1799217790,"id":"chatcmpl-DkYhMHlVpntdV62reDX4TXOhz62RqJ7S","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"s"}}],"created":1799217790,"id":"chatcmpl-DkYhMHlVpntdV62reDX4TXOhz62RqJ7S","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"o"}}],"created":1799217790,"id":"chatcmpl-DkYhMHlVpntdV62reDX4TXOhz62RqJ7S","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" "}}],"created":1799217790,"id":"chatcmpl-DkYhMHlVpntdV62reDX4TXOhz62RqJ7S","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1799217790,"id":"chatcmpl-DkYhMHlVpntdV62reDX4TXOhz62RqJ7S","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" can"}}],"created":1799217790,"id":"chatcmpl-DkYhMHlVpntdV62reDX4TXOhz62RqJ7S","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" answer"}}],"created":1799217790,"id":"chatcmpl-DkYhMHlVpntdV62reDX4TXOhz62RqJ7S","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1799217790,"id":"chatcmpl-DkYhMHlVpntdV62reDX4TXOhz62RqJ7S","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"T"}}],"created":1799217790,"id":"chatcmpl-DkYhMHlVpntdV62reDX4TXOhz62RqJ7S","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"h"}}],"created":1799217790,"id":"chatcmpl-DkYhMHlVpntdV62reDX4TXOhz62RqJ7S","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"e"}}],"created":1799217790,"id":"chatcmpl-DkYhMHlVpntdV62reDX4TXOhz62RqJ7S","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"r"}}],"created":1799217790,"id":"chatcmpl-DkYhMHlVpntdV62reDX4TXOhz62RqJ7S","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"e"}}],"created":1799217790,"id":"chatcmpl-DkYhMHlVpntdV62reDX4TXOhz62RqJ7S","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1799217790,"id":"chatcmpl-DkYhMHlVpntdV62reDX4TXOhz62RqJ7S","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1799217790,"id":"chatcmpl-DkYhMHlVpntdV62reDX4TXOhz62RqJ7S","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"r"}}],"created":1799217790,"id":"chatcmpl-DkYhMHlVpntdV62reDX4TXOhz62RqJ7S","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"e"}}],"created":1799217790,"id":"chatcmpl-DkYhMHlVpntdV62reDX4TXOhz62RqJ7S","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 86"}}],"created":1799217790,"id":"chatcmpl-DkYhMHlVpntdV62reDX4TXOhz62RqJ7S","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1799217790,"id":"chatcmpl-DkYhMHlVpntdV62reDX4TXOhz62RqJ7S","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"u"}}],"created":1799217790,"id":"chatcmpl-DkYhMHlVpntdV62reDX4TXOhz62RqJ7S","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1799217790,"id":"chatcmpl-DkYhMHlVpntdV62reDX4TXOhz62RqJ7S","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"i"}}],"created":1799217790,"id":"chatcmpl-DkYhMHlVpntdV62reDX4TXOhz62RqJ7S","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"t"}}],"created":1799217790,"id":"chatcmpl-DkYhMHlVpntdV62reDX4TXOhz62RqJ7S","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"s"}}],"created":1799217790,"id":"chatcmpl-DkYhMHlVpntdV62reDX4TXOhz62RqJ7S","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1799217790,"id":"chatcmpl-DkYhMHlVpntdV62reDX4TXOhz62RqJ7S","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"o"}}],"created":1799217790,"id":"chatcmpl-DkYhMHlVpntdV62reDX4TXOhz62RqJ7S","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"f"}}],"created":1799217790,"id":"chatcmpl-DkYhMHlVpntdV62reDX4TXOhz62RqJ7S","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1799217790,"id":"chatcmpl-DkYhMHlVpntdV62reDX4TXOhz62RqJ7S","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"J"}}],"created":1799217790,"id":"chatcmpl-DkYhMHlVpntdV62reDX4TXOhz62RqJ7S","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1799217790,"id":"chatcmpl-DkYhMHlVpntdV62reDX4TXOhz62RqJ7S","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"1"}}],"created":1799217790,"id":"chatcmpl-DkYhMHlVpntdV62reDX4TXOhz62RqJ7S","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"2"}}],"created":1799217790,"id":"chatcmpl-DkYhMHlVpntdV62reDX4TXOhz62RqJ7S","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1799217790,"id":"chatcmpl-DkYhMHlVpntdV62reDX4TXOhz62RqJ7S","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1799217790,"id":"chatcmpl-DkYhMHlVpntdV62reDX4TXOhz62RqJ7S","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1799217790,"id":"chatcmpl-DkYhMHlVpntdV62reDX4TXOhz62RqJ7S","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":43,"prompt_tokens":534,"total_tokens":577,"prompt_tokens_details":{"cached_tokens":426}},"timings":{"cache_n":426,"prompt_n":108,"prompt_ms":20.314,"prompt_per_token_ms":0.1880925925925926,"prompt_per_second":5316.530471595944,"predicted_n":43,"predicted_ms":362.667,"predicted_per_token_ms":8.434116279069768,"predicted_per_second":118.56606749442327}}

        data: [DONE]

    chunks: '254@172 244@172 244@261 244@261 248@262 250@262 244@262 247@262 244@262 244@262 244@262 244@262 244@262 247@262 250@262 244@262 234@301 234@301 234@301 234@301 234@302 234@302 234@302 234@349 234@349 236@350 234@350 234@350 234@350 234@350 234@422 234@422 234@422 234@422 234@464 234@515 234@515 234@516 234@516 234@516 234@516 783@516 14@516'
version: 1
