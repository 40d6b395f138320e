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
      - '477'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"A part''s code is \"J-\" followed by three times four. Work out the code, then look up its stock."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899535,"id":"chatcmpl-0WCDgZek4RB8q0spgSdtU6oAeI9XTdUR","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Three"}}],"created":1798899535,"id":"chatcmpl-0WCDgZek4RB8q0spgSdtU6oAeI9XTdUR","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" times"}}],"created":1798899535,"id":"chatcmpl-0WCDgZek4RB8q0spgSdtU6oAeI9XTdUR","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" four"}}],"created":1798899535,"id":"chatcmpl-0WCDgZek4RB8q0spgSdtU6oAeI9XTdUR","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" is twelve"}}],"created":1798899535,"id":"chatcmpl-0WCDgZek4RB8q0spgSdtU6oAeI9XTdUR","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":", so the"}}],"created":1798899535,"id":"chatcmpl-0WCDgZek4RB8q0spgSdtU6oAeI9XTdUR","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" code"}}],"created":1798899535,"id":"chatcmpl-0WCDgZek4RB8q0spgSdtU6oAeI9XTdUR","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" is J"}}],"created":1798899535,"id":"chatcmpl-0WCDgZek4RB8q0spgSdtU6oAeI9XTdUR","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"-12."}}],"created":1798899535,"id":"chatcmpl-0WCDgZek4RB8q0spgSdtU6oAeI9XTdUR","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"SWSKRjA1czWO9m5qYeKwSU0PdYdCqWzv","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"J"}}]}}],"created":1798899535,"id":"chatcmpl-0WCDgZek4RB8q0spgSdtU6oAeI9XTdUR","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"-12\""}}]}}],"created":1798899535,"id":"chatcmpl-0WCDgZek4RB8q0spgSdtU6oAeI9XTdUR","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798899535,"id":"chatcmpl-0WCDgZek4RB8q0spgSdtU6oAeI9XTdUR","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798899535,"id":"chatcmpl-0WCDgZek4RB8q0spgSdtU6oAeI9XTdUR","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899535,"id":"chatcmpl-0WCDgZek4RB8q0spgSdtU6oAeI9XTdUR","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":293,"total_tokens":308,"prompt_tokens_details":{"cached_tokens":292}},"timings":{"cache_n":292,"prompt_n":1,"prompt_ms":0.378,"prompt_per_token_ms":0.378,"prompt_per_second":2645.5026455026455,"predicted_n":15,"predicted_ms":6.213,"predicted_per_token_ms":0.4142,"predicted_per_second":2414.2926122646068}}

        data: [DONE]

    chunks: '502@4 249@5 248@5 253@5 251@9 248@9 248@9 247@9 364@9 280@9 276@9 761@10 14@10'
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
      - '770'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"A part''s code is \"J-\" followed by three times four. Work out the code, then look up its stock."},{"role":"assistant","content":null,"tool_calls":[{"id":"SWSKRjA1czWO9m5qYeKwSU0PdYdCqWzv","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"J-12\"}"}}]},{"role":"tool","tool_call_id":"SWSKRjA1czWO9m5qYeKwSU0PdYdCqWzv","content":"86 units of J-12 are in the cold store"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899535,"id":"chatcmpl-owHVMK2TwgL38XlZ3ll6HEkmH5enYKa1","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"The tool"}}],"created":1798899535,"id":"chatcmpl-owHVMK2TwgL38XlZ3ll6HEkmH5enYKa1","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" counte"}}],"created":1798899535,"id":"chatcmpl-owHVMK2TwgL38XlZ3ll6HEkmH5enYKa1","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"d 86"}}],"created":1798899535,"id":"chatcmpl-owHVMK2TwgL38XlZ3ll6HEkmH5enYKa1","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":", so"}}],"created":1798899535,"id":"chatcmpl-owHVMK2TwgL38XlZ3ll6HEkmH5enYKa1","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" I can"}}],"created":1798899535,"id":"chatcmpl-owHVMK2TwgL38XlZ3ll6HEkmH5enYKa1","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" answer"}}],"created":1798899535,"id":"chatcmpl-owHVMK2TwgL38XlZ3ll6HEkmH5enYKa1","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798899535,"id":"chatcmpl-owHVMK2TwgL38XlZ3ll6HEkmH5enYKa1","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"There are 86"}}],"created":1798899535,"id":"chatcmpl-owHVMK2TwgL38XlZ3ll6HEkmH5enYKa1","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" units of J"}}],"created":1798899535,"id":"chatcmpl-owHVMK2TwgL38XlZ3ll6HEkmH5enYKa1","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-12"}}],"created":1798899535,"id":"chatcmpl-owHVMK2TwgL38XlZ3ll6HEkmH5enYKa1","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798899535,"id":"chatcmpl-owHVMK2TwgL38XlZ3ll6HEkmH5enYKa1","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798899535,"id":"chatcmpl-owHVMK2TwgL38XlZ3ll6HEkmH5enYKa1","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899535,"id":"chatcmpl-owHVMK2TwgL38XlZ3ll6HEkmH5enYKa1","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":345,"total_tokens":358,"prompt_tokens_details":{"cached_tokens":293}},"timings":{"cache_n":293,"prompt_n":52,"prompt_ms":4.776,"prompt_per_token_ms":0.09184615384615384,"prompt_per_second":10887.772194304858,"predicted_n":13,"predicted_ms":4.391,"predicted_per_token_ms":0.33776923076923077,"predicted_per_second":2960.6012297882035}}

        data: [DONE]

    chunks: '254@10 251@11 250@11 247@11 247@11 249@11 250@11 244@11 245@14 244@14 236@14 234@14 783@14 14@14'
    status:
      message: OK
      code: 200
version: 1
