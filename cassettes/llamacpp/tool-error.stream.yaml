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
      - '457'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1799217779,"id":"chatcmpl-xsNSC5uQe2jjfogoc2E95C35hBYj6xIr","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"a63Av2a5tXdr6mZqgYnhB2qdndDBjNdf","type":"function","function":{"name":"get_stock","arguments":"{"}}]}}],"created":1799217779,"id":"chatcmpl-xsNSC5uQe2jjfogoc2E95C35hBYj6xIr","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"sku\":"}}]}}],"created":1799217779,"id":"chatcmpl-xsNSC5uQe2jjfogoc2E95C35hBYj6xIr","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"H-"}}]}}],"created":1799217779,"id":"chatcmpl-xsNSC5uQe2jjfogoc2E95C35hBYj6xIr","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1\"}"}}]}}],"created":1799217779,"id":"chatcmpl-xsNSC5uQe2jjfogoc2E95C35hBYj6xIr","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1799217779,"id":"chatcmpl-xsNSC5uQe2jjfogoc2E95C35hBYj6xIr","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1799217779,"id":"chatcmpl-xsNSC5uQe2jjfogoc2E95C35hBYj6xIr","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":19,"prompt_tokens":413,"total_tokens":432,"prompt_tokens_details":{"cached_tokens":412}},"timings":{"cache_n":412,"prompt_n":1,"prompt_ms":1.401,"prompt_per_token_ms":1.401,"prompt_per_second":713.775874375446,"predicted_n":19,"predicted_ms":173.016,"predicted_per_token_ms":9.106105263157895,"predicted_per_second":109.81643316225089}}

        data: [DONE]

    chunks: '254@221 353@273 283@273 279@273 279@297 772@349 14@350'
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
      - '776'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."},{"role":"assistant","content":null,"tool_calls":[{"id":"a63Av2a5tXdr6mZqgYnhB2qdndDBjNdf","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"H-1\"}"}}]},{"role":"tool","tool_call_id":"a63Av2a5tXdr6mZqgYnhB2qdndDBjNdf","content":"H-1 has been renamed, so call this tool again with the code H-100"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1799217779,"id":"chatcmpl-0R38ONr4GujTDPVhYb4WtN8UbpIJguEn","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"rttuqpv28uHbrBChFP0LwUXZUQ6EUKKM","type":"function","function":{"name":"get_stock","arguments":"{"}}]}}],"created":1799217779,"id":"chatcmpl-0R38ONr4GujTDPVhYb4WtN8UbpIJguEn","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"sku\":"}}]}}],"created":1799217779,"id":"chatcmpl-0R38ONr4GujTDPVhYb4WtN8UbpIJguEn","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1799217779,"id":"chatcmpl-0R38ONr4GujTDPVhYb4WtN8UbpIJguEn","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"H"}}]}}],"created":1799217779,"id":"chatcmpl-0R38ONr4GujTDPVhYb4WtN8UbpIJguEn","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"-"}}]}}],"created":1799217779,"id":"chatcmpl-0R38ONr4GujTDPVhYb4WtN8UbpIJguEn","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"100"}}]}}],"created":1799217779,"id":"chatcmpl-0R38ONr4GujTDPVhYb4WtN8UbpIJguEn","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1799217779,"id":"chatcmpl-0R38ONr4GujTDPVhYb4WtN8UbpIJguEn","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1799217779,"id":"chatcmpl-0R38ONr4GujTDPVhYb4WtN8UbpIJguEn","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1799217780,"id":"chatcmpl-0R38ONr4GujTDPVhYb4WtN8UbpIJguEn","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1799217780,"id":"chatcmpl-0R38ONr4GujTDPVhYb4WtN8UbpIJguEn","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":25,"prompt_tokens":549,"total_tokens":574,"prompt_tokens_details":{"cached_tokens":414}},"timings":{"cache_n":414,"prompt_n":135,"prompt_ms":25.66,"prompt_per_token_ms":0.19007407407407406,"prompt_per_second":5261.106780982073,"predicted_n":25,"predicted_ms":257.453,"predicted_per_token_ms":10.298119999999999,"predicted_per_second":97.10510267893558}}

        data: [DONE]

    chunks: '254@181 353@300 283@300 277@301 276@301 276@336 278@336 277@336 276@402 789@420 14@420'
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
      - '1069'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."},{"role":"assistant","content":null,"tool_calls":[{"id":"a63Av2a5tXdr6mZqgYnhB2qdndDBjNdf","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"H-1\"}"}}]},{"role":"tool","tool_call_id":"a63Av2a5tXdr6mZqgYnhB2qdndDBjNdf","content":"H-1 has been renamed, so call this tool again with the code H-100"},{"role":"assistant","content":null,"tool_calls":[{"id":"rttuqpv28uHbrBChFP0LwUXZUQ6EUKKM","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"H-100\"}"}}]},{"role":"tool","tool_call_id":"rttuqpv28uHbrBChFP0LwUXZUQ6EUKKM","content":"55 units of H-100 are in the basement"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1799217780,"id":"chatcmpl-JzVk8fQtEVSoSmTjYhugWh34jOYxKNnJ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"H-1"}}],"created":1799217780,"id":"chatcmpl-JzVk8fQtEVSoSmTjYhugWh34jOYxKNnJ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1799217780,"id":"chatcmpl-JzVk8fQtEVSoSmTjYhugWh34jOYxKNnJ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"i"}}],"created":1799217780,"id":"chatcmpl-JzVk8fQtEVSoSmTjYhugWh34jOYxKNnJ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"s"}}],"created":1799217780,"id":"chatcmpl-JzVk8fQtEVSoSmTjYhugWh34jOYxKNnJ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" now"}}],"created":1799217780,"id":"chatcmpl-JzVk8fQtEVSoSmTjYhugWh34jOYxKNnJ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" H-10"}}],"created":1799217780,"id":"chatcmpl-JzVk8fQtEVSoSmTjYhugWh34jOYxKNnJ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"0"}}],"created":1799217780,"id":"chatcmpl-JzVk8fQtEVSoSmTjYhugWh34jOYxKNnJ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1799217780,"id":"chatcmpl-JzVk8fQtEVSoSmTjYhugWh34jOYxKNnJ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1799217780,"id":"chatcmpl-JzVk8fQtEVSoSmTjYhugWh34jOYxKNnJ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1799217780,"id":"chatcmpl-JzVk8fQtEVSoSmTjYhugWh34jOYxKNnJ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1799217780,"id":"chatcmpl-JzVk8fQtEVSoSmTjYhugWh34jOYxKNnJ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"d"}}],"created":1799217780,"id":"chatcmpl-JzVk8fQtEVSoSmTjYhugWh34jOYxKNnJ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 55"}}],"created":1799217780,"id":"chatcmpl-JzVk8fQtEVSoSmTjYhugWh34jOYxKNnJ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1799217780,"id":"chatcmpl-JzVk8fQtEVSoSmTjYhugWh34jOYxKNnJ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"u"}}],"created":1799217780,"id":"chatcmpl-JzVk8fQtEVSoSmTjYhugWh34jOYxKNnJ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1799217780,"id":"chatcmpl-JzVk8fQtEVSoSmTjYhugWh34jOYxKNnJ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"i"}}],"created":1799217780,"id":"chatcmpl-JzVk8fQtEVSoSmTjYhugWh34jOYxKNnJ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"t"}}],"created":1799217780,"id":"chatcmpl-JzVk8fQtEVSoSmTjYhugWh34jOYxKNnJ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"s"}}],"created":1799217780,"id":"chatcmpl-JzVk8fQtEVSoSmTjYhugWh34jOYxKNnJ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1799217780,"id":"chatcmpl-JzVk8fQtEVSoSmTjYhugWh34jOYxKNnJ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1799217780,"id":"chatcmpl-JzVk8fQtEVSoSmTjYhugWh34jOYxKNnJ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"r"}}],"created":1799217780,"id":"chatcmpl-JzVk8fQtEVSoSmTjYhugWh34jOYxKNnJ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"e"}}],"created":1799217780,"id":"chatcmpl-JzVk8fQtEVSoSmTjYhugWh34jOYxKNnJ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1799217780,"id":"chatcmpl-JzVk8fQtEVSoSmTjYhugWh34jOYxKNnJ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"i"}}],"created":1799217780,"id":"chatcmpl-JzVk8fQtEVSoSmTjYhugWh34jOYxKNnJ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1799217780,"id":"chatcmpl-JzVk8fQtEVSoSmTjYhugWh34jOYxKNnJ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1799217780,"id":"chatcmpl-JzVk8fQtEVSoSmTjYhugWh34jOYxKNnJ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"s"}}],"created":1799217780,"id":"chatcmpl-JzVk8fQtEVSoSmTjYhugWh34jOYxKNnJ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"t"}}],"created":1799217780,"id":"chatcmpl-JzVk8fQtEVSoSmTjYhugWh34jOYxKNnJ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"o"}}],"created":1799217780,"id":"chatcmpl-JzVk8fQtEVSoSmTjYhugWh34jOYxKNnJ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"c"}}],"created":1799217780,"id":"chatcmpl-JzVk8fQtEVSoSmTjYhugWh34jOYxKNnJ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"k"}}],"created":1799217780,"id":"chatcmpl-JzVk8fQtEVSoSmTjYhugWh34jOYxKNnJ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1799217780,"id":"chatcmpl-JzVk8fQtEVSoSmTjYhugWh34jOYxKNnJ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1799217780,"id":"chatcmpl-JzVk8fQtEVSoSmTjYhugWh34jOYxKNnJ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1799217780,"id":"chatcmpl-JzVk8fQtEVSoSmTjYhugWh34jOYxKNnJ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":34,"prompt_tokens":659,"total_tokens":693,"prompt_tokens_details":{"cached_tokens":550}},"timings":{"cache_n":550,"prompt_n":109,"prompt_ms":27.754,"prompt_per_token_ms":0.25462385321100917,"prompt_per_second":3927.3618217193916,"predicted_n":34,"predicted_ms":350.269,"predicted_per_token_ms":10.302029411764707,"predicted_per_second":97.06825325678264}}

        data: [DONE]

    chunks: '490@136 234@136 234@211 234@212 237@212 238@212 234@212 234@212 234@225 234@296 234@296 234@296 236@296 234@296 234@296 234@296 234@310 234@319 234@319 234@364 234@364 234@364 234@364 234@364 234@364 234@402 234@403 234@403 234@403 234@471 234@472 234@472 234@472 785@496 14@496'
version: 1
