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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899766,"id":"chatcmpl-kLPkRLgb4UMDBa1x8Xv5P8R3PFFRBTbP","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Three"}}],"created":1798899766,"id":"chatcmpl-kLPkRLgb4UMDBa1x8Xv5P8R3PFFRBTbP","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" times"}}],"created":1798899766,"id":"chatcmpl-kLPkRLgb4UMDBa1x8Xv5P8R3PFFRBTbP","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" four"}}],"created":1798899766,"id":"chatcmpl-kLPkRLgb4UMDBa1x8Xv5P8R3PFFRBTbP","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" is twelve"}}],"created":1798899766,"id":"chatcmpl-kLPkRLgb4UMDBa1x8Xv5P8R3PFFRBTbP","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":", so the"}}],"created":1798899766,"id":"chatcmpl-kLPkRLgb4UMDBa1x8Xv5P8R3PFFRBTbP","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" code"}}],"created":1798899766,"id":"chatcmpl-kLPkRLgb4UMDBa1x8Xv5P8R3PFFRBTbP","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" is J"}}],"created":1798899766,"id":"chatcmpl-kLPkRLgb4UMDBa1x8Xv5P8R3PFFRBTbP","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"-12."}}],"created":1798899766,"id":"chatcmpl-kLPkRLgb4UMDBa1x8Xv5P8R3PFFRBTbP","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"GvNC9XPTwKq0mQ05rPSYbvLiNWAtfdQs","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"J"}}]}}],"created":1798899766,"id":"chatcmpl-kLPkRLgb4UMDBa1x8Xv5P8R3PFFRBTbP","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"-12\""}}]}}],"created":1798899766,"id":"chatcmpl-kLPkRLgb4UMDBa1x8Xv5P8R3PFFRBTbP","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798899766,"id":"chatcmpl-kLPkRLgb4UMDBa1x8Xv5P8R3PFFRBTbP","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798899766,"id":"chatcmpl-kLPkRLgb4UMDBa1x8Xv5P8R3PFFRBTbP","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899766,"id":"chatcmpl-kLPkRLgb4UMDBa1x8Xv5P8R3PFFRBTbP","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":293,"total_tokens":308,"prompt_tokens_details":{"cached_tokens":292}},"timings":{"cache_n":292,"prompt_n":1,"prompt_ms":0.365,"prompt_per_token_ms":0.365,"prompt_per_second":2739.72602739726,"predicted_n":15,"predicted_ms":7.659,"predicted_per_token_ms":0.5105999999999999,"predicted_per_second":1958.4802193497849}}

        data: [DONE]

    chunks: '502@4 249@5 248@5 253@6 251@6 248@7 248@8 247@8 364@9 280@10 276@10 771@12 14@12'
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
      - '770'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"A part''s code is \"J-\" followed by three times four. Work out the code, then look up its stock."},{"role":"assistant","content":null,"tool_calls":[{"id":"GvNC9XPTwKq0mQ05rPSYbvLiNWAtfdQs","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"J-12\"}"}}]},{"role":"tool","tool_call_id":"GvNC9XPTwKq0mQ05rPSYbvLiNWAtfdQs","content":"86 units of J-12 are in the cold store"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899766,"id":"chatcmpl-zXjtnSFQ5I7plv1H7RJKXVVfQlxAp30l","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"The tool"}}],"created":1798899766,"id":"chatcmpl-zXjtnSFQ5I7plv1H7RJKXVVfQlxAp30l","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" counte"}}],"created":1798899766,"id":"chatcmpl-zXjtnSFQ5I7plv1H7RJKXVVfQlxAp30l","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"d 86"}}],"created":1798899766,"id":"chatcmpl-zXjtnSFQ5I7plv1H7RJKXVVfQlxAp30l","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":", so"}}],"created":1798899766,"id":"chatcmpl-zXjtnSFQ5I7plv1H7RJKXVVfQlxAp30l","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" I can"}}],"created":1798899766,"id":"chatcmpl-zXjtnSFQ5I7plv1H7RJKXVVfQlxAp30l","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" answer"}}],"created":1798899766,"id":"chatcmpl-zXjtnSFQ5I7plv1H7RJKXVVfQlxAp30l","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798899766,"id":"chatcmpl-zXjtnSFQ5I7plv1H7RJKXVVfQlxAp30l","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"There are 86"}}],"created":1798899766,"id":"chatcmpl-zXjtnSFQ5I7plv1H7RJKXVVfQlxAp30l","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" units of J"}}],"created":1798899766,"id":"chatcmpl-zXjtnSFQ5I7plv1H7RJKXVVfQlxAp30l","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-12"}}],"created":1798899766,"id":"chatcmpl-zXjtnSFQ5I7plv1H7RJKXVVfQlxAp30l","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798899766,"id":"chatcmpl-zXjtnSFQ5I7plv1H7RJKXVVfQlxAp30l","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798899766,"id":"chatcmpl-zXjtnSFQ5I7plv1H7RJKXVVfQlxAp30l","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899766,"id":"chatcmpl-zXjtnSFQ5I7plv1H7RJKXVVfQlxAp30l","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":345,"total_tokens":358,"prompt_tokens_details":{"cached_tokens":293}},"timings":{"cache_n":293,"prompt_n":52,"prompt_ms":4.637,"prompt_per_token_ms":0.08917307692307691,"prompt_per_second":11214.147077852062,"predicted_n":13,"predicted_ms":3.705,"predicted_per_token_ms":0.28500000000000003,"predicted_per_second":3508.7719298245615}}

        data: [DONE]

    chunks: '254@12 251@12 250@12 247@12 247@13 249@13 250@13 244@13 245@13 244@14 236@14 234@14 783@14 14@14'
version: 1
