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
      - '457'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899536,"id":"chatcmpl-xG0QsLHN2zXEQh91aFvfM41O76RoscMu","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"BSStVOwcNPYZCG5UGnpTyppVp56Vkcwx","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":"}}]}}],"created":1798899536,"id":"chatcmpl-xG0QsLHN2zXEQh91aFvfM41O76RoscMu","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"H"}}]}}],"created":1798899536,"id":"chatcmpl-xG0QsLHN2zXEQh91aFvfM41O76RoscMu","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"-1\""}}]}}],"created":1798899536,"id":"chatcmpl-xG0QsLHN2zXEQh91aFvfM41O76RoscMu","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798899536,"id":"chatcmpl-xG0QsLHN2zXEQh91aFvfM41O76RoscMu","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798899536,"id":"chatcmpl-xG0QsLHN2zXEQh91aFvfM41O76RoscMu","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899536,"id":"chatcmpl-xG0QsLHN2zXEQh91aFvfM41O76RoscMu","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":289,"total_tokens":296,"prompt_tokens_details":{"cached_tokens":288}},"timings":{"cache_n":288,"prompt_n":1,"prompt_ms":0.473,"prompt_per_token_ms":0.473,"prompt_per_second":2114.1649048625795,"predicted_n":7,"predicted_ms":1.687,"predicted_per_token_ms":0.24100000000000002,"predicted_per_second":4149.377593360996}}

        data: [DONE]

    chunks: '615@5 278@6 279@6 276@6 771@6 14@6'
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
      - '776'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."},{"role":"assistant","content":null,"tool_calls":[{"id":"BSStVOwcNPYZCG5UGnpTyppVp56Vkcwx","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"H-1\"}"}}]},{"role":"tool","tool_call_id":"BSStVOwcNPYZCG5UGnpTyppVp56Vkcwx","content":"H-1 has been renamed, so call this tool again with the code H-100"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899536,"id":"chatcmpl-bBrdoPD2tEIABhYmkJgcp3H7pbyyf51r","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"G42MOesJoEmWt2ohSSXDI3RAiQT1kGE3","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\""}}]}}],"created":1798899536,"id":"chatcmpl-bBrdoPD2tEIABhYmkJgcp3H7pbyyf51r","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"H-"}}]}}],"created":1798899536,"id":"chatcmpl-bBrdoPD2tEIABhYmkJgcp3H7pbyyf51r","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"100"}}]}}],"created":1798899536,"id":"chatcmpl-bBrdoPD2tEIABhYmkJgcp3H7pbyyf51r","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798899536,"id":"chatcmpl-bBrdoPD2tEIABhYmkJgcp3H7pbyyf51r","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798899536,"id":"chatcmpl-bBrdoPD2tEIABhYmkJgcp3H7pbyyf51r","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899536,"id":"chatcmpl-bBrdoPD2tEIABhYmkJgcp3H7pbyyf51r","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":376,"total_tokens":383,"prompt_tokens_details":{"cached_tokens":289}},"timings":{"cache_n":289,"prompt_n":87,"prompt_ms":1.697,"prompt_per_token_ms":0.01950574712643678,"prompt_per_second":51266.941661756035,"predicted_n":7,"predicted_ms":7.058,"predicted_per_token_ms":1.0082857142857142,"predicted_per_second":991.7823746103712}}

        data: [DONE]

    chunks: '617@9 277@9 278@12 278@13 785@14 14@14'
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
      - '1069'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."},{"role":"assistant","content":null,"tool_calls":[{"id":"BSStVOwcNPYZCG5UGnpTyppVp56Vkcwx","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"H-1\"}"}}]},{"role":"tool","tool_call_id":"BSStVOwcNPYZCG5UGnpTyppVp56Vkcwx","content":"H-1 has been renamed, so call this tool again with the code H-100"},{"role":"assistant","content":null,"tool_calls":[{"id":"G42MOesJoEmWt2ohSSXDI3RAiQT1kGE3","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"H-100\"}"}}]},{"role":"tool","tool_call_id":"G42MOesJoEmWt2ohSSXDI3RAiQT1kGE3","content":"55 units of H-100 are in the basement"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899536,"id":"chatcmpl-SyjbpArpxhtSL1uS8BwP7MBJmc53WJz9","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"H"}}],"created":1798899536,"id":"chatcmpl-SyjbpArpxhtSL1uS8BwP7MBJmc53WJz9","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-1"}}],"created":1798899536,"id":"chatcmpl-SyjbpArpxhtSL1uS8BwP7MBJmc53WJz9","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is now"}}],"created":1798899536,"id":"chatcmpl-SyjbpArpxhtSL1uS8BwP7MBJmc53WJz9","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" H"}}],"created":1798899536,"id":"chatcmpl-SyjbpArpxhtSL1uS8BwP7MBJmc53WJz9","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-100"}}],"created":1798899536,"id":"chatcmpl-SyjbpArpxhtSL1uS8BwP7MBJmc53WJz9","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":", and 55"}}],"created":1798899536,"id":"chatcmpl-SyjbpArpxhtSL1uS8BwP7MBJmc53WJz9","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" units are"}}],"created":1798899536,"id":"chatcmpl-SyjbpArpxhtSL1uS8BwP7MBJmc53WJz9","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in stock"}}],"created":1798899536,"id":"chatcmpl-SyjbpArpxhtSL1uS8BwP7MBJmc53WJz9","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798899536,"id":"chatcmpl-SyjbpArpxhtSL1uS8BwP7MBJmc53WJz9","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798899536,"id":"chatcmpl-SyjbpArpxhtSL1uS8BwP7MBJmc53WJz9","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899536,"id":"chatcmpl-SyjbpArpxhtSL1uS8BwP7MBJmc53WJz9","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":430,"total_tokens":440,"prompt_tokens_details":{"cached_tokens":377}},"timings":{"cache_n":377,"prompt_n":53,"prompt_ms":9.861,"prompt_per_token_ms":0.1860566037735849,"prompt_per_second":5374.708447419126,"predicted_n":10,"predicted_ms":2.689,"predicted_per_token_ms":0.26890000000000003,"predicted_per_second":3718.854592785422}}

        data: [DONE]

    chunks: '488@21 235@21 240@21 235@21 237@21 241@21 243@21 242@21 234@21 780@21 14@21'
    status:
      message: OK
      code: 200
version: 1
