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
      - '731'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"How many of part F-2 do we have left?"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}},{"type":"function","function":{"name":"describe_part","description":"Get a part''s entry in the catalogue.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"tool_choice":{"type":"function","function":{"name":"describe_part"}},"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1799217794,"id":"chatcmpl-frhhR69PeVWiD3Bmxu7P9tZMAENxIzAX","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"VkkVtNFVD22qG1hzQ1uV5myyIhYp59g3","type":"function","function":{"name":"get_stock","arguments":"{"}}]}}],"created":1799217794,"id":"chatcmpl-frhhR69PeVWiD3Bmxu7P9tZMAENxIzAX","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"sku\":"}}]}}],"created":1799217794,"id":"chatcmpl-frhhR69PeVWiD3Bmxu7P9tZMAENxIzAX","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"F-"}}]}}],"created":1799217794,"id":"chatcmpl-frhhR69PeVWiD3Bmxu7P9tZMAENxIzAX","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"2\"}"}}]}}],"created":1799217794,"id":"chatcmpl-frhhR69PeVWiD3Bmxu7P9tZMAENxIzAX","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1799217794,"id":"chatcmpl-frhhR69PeVWiD3Bmxu7P9tZMAENxIzAX","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1799217794,"id":"chatcmpl-frhhR69PeVWiD3Bmxu7P9tZMAENxIzAX","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":19,"prompt_tokens":633,"total_tokens":652,"prompt_tokens_details":{"cached_tokens":632}},"timings":{"cache_n":632,"prompt_n":1,"prompt_ms":1.026,"prompt_per_token_ms":1.026,"prompt_per_second":974.6588693957115,"predicted_n":19,"predicted_ms":104.753,"predicted_per_token_ms":5.513315789473684,"predicted_per_second":181.37905358319094}}

        data: [DONE]

    chunks: '254@112 353@153 283@153 279@181 279@181 773@181 14@181'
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
      - '960'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"How many of part F-2 do we have left?"},{"role":"assistant","content":null,"tool_calls":[{"id":"VkkVtNFVD22qG1hzQ1uV5myyIhYp59g3","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"F-2\"}"}}]},{"role":"tool","tool_call_id":"VkkVtNFVD22qG1hzQ1uV5myyIhYp59g3","content":"Error: nothing was found for these arguments."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}},{"type":"function","function":{"name":"describe_part","description":"Get a part''s entry in the catalogue.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1799217795,"id":"chatcmpl-ZWmVxff3IG2pA1bS1VrFuZ07HYxnbwrs","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Sorry"}}],"created":1799217795,"id":"chatcmpl-ZWmVxff3IG2pA1bS1VrFuZ07HYxnbwrs","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1799217795,"id":"chatcmpl-ZWmVxff3IG2pA1bS1VrFuZ07HYxnbwrs","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1799217795,"id":"chatcmpl-ZWmVxff3IG2pA1bS1VrFuZ07HYxnbwrs","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"t"}}],"created":1799217795,"id":"chatcmpl-ZWmVxff3IG2pA1bS1VrFuZ07HYxnbwrs","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"h"}}],"created":1799217795,"id":"chatcmpl-ZWmVxff3IG2pA1bS1VrFuZ07HYxnbwrs","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"e"}}],"created":1799217795,"id":"chatcmpl-ZWmVxff3IG2pA1bS1VrFuZ07HYxnbwrs","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lookup"}}],"created":1799217795,"id":"chatcmpl-ZWmVxff3IG2pA1bS1VrFuZ07HYxnbwrs","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" found"}}],"created":1799217795,"id":"chatcmpl-ZWmVxff3IG2pA1bS1VrFuZ07HYxnbwrs","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" nothin"}}],"created":1799217795,"id":"chatcmpl-ZWmVxff3IG2pA1bS1VrFuZ07HYxnbwrs","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"g"}}],"created":1799217795,"id":"chatcmpl-ZWmVxff3IG2pA1bS1VrFuZ07HYxnbwrs","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1799217795,"id":"chatcmpl-ZWmVxff3IG2pA1bS1VrFuZ07HYxnbwrs","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1799217795,"id":"chatcmpl-ZWmVxff3IG2pA1bS1VrFuZ07HYxnbwrs","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1799217795,"id":"chatcmpl-ZWmVxff3IG2pA1bS1VrFuZ07HYxnbwrs","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":742,"total_tokens":754,"prompt_tokens_details":{"cached_tokens":634}},"timings":{"cache_n":634,"prompt_n":108,"prompt_ms":2.767,"prompt_per_token_ms":0.02562037037037037,"prompt_per_second":39031.441994940375,"predicted_n":12,"predicted_ms":102.173,"predicted_per_token_ms":8.514416666666667,"predicted_per_second":117.44785804468891}}

        data: [DONE]

    chunks: '492@73 234@73 234@109 234@109 234@110 234@110 240@110 239@110 240@110 234@110 234@110 784@229 14@229'
version: 1
