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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899766,"id":"chatcmpl-YNurnckLXRYCU0glXZOC8tcEfo532jpM","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"ZJT9OTTZfEX2lPircZrW1t9aZiAiZpUO","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":"}}]}}],"created":1798899766,"id":"chatcmpl-YNurnckLXRYCU0glXZOC8tcEfo532jpM","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"H"}}]}}],"created":1798899766,"id":"chatcmpl-YNurnckLXRYCU0glXZOC8tcEfo532jpM","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"-1\""}}]}}],"created":1798899766,"id":"chatcmpl-YNurnckLXRYCU0glXZOC8tcEfo532jpM","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798899766,"id":"chatcmpl-YNurnckLXRYCU0glXZOC8tcEfo532jpM","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798899766,"id":"chatcmpl-YNurnckLXRYCU0glXZOC8tcEfo532jpM","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899766,"id":"chatcmpl-YNurnckLXRYCU0glXZOC8tcEfo532jpM","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":289,"total_tokens":296,"prompt_tokens_details":{"cached_tokens":288}},"timings":{"cache_n":288,"prompt_n":1,"prompt_ms":0.409,"prompt_per_token_ms":0.409,"prompt_per_second":2444.987775061125,"predicted_n":7,"predicted_ms":2.311,"predicted_per_token_ms":0.3301428571428571,"predicted_per_second":3028.991778450887}}

        data: [DONE]

    chunks: '615@3 278@6 279@6 276@6 769@6 14@6'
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
      - '776'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."},{"role":"assistant","content":null,"tool_calls":[{"id":"ZJT9OTTZfEX2lPircZrW1t9aZiAiZpUO","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"H-1\"}"}}]},{"role":"tool","tool_call_id":"ZJT9OTTZfEX2lPircZrW1t9aZiAiZpUO","content":"H-1 has been renamed, so call this tool again with the code H-100"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899766,"id":"chatcmpl-a2jk75MCx8D2URs6fHP9S5qpTmM9HAdQ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"dpO897ja1VIBw3WuHvvE2DXBTIqNsk6A","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\""}}]}}],"created":1798899766,"id":"chatcmpl-a2jk75MCx8D2URs6fHP9S5qpTmM9HAdQ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"H-"}}]}}],"created":1798899766,"id":"chatcmpl-a2jk75MCx8D2URs6fHP9S5qpTmM9HAdQ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"100"}}]}}],"created":1798899766,"id":"chatcmpl-a2jk75MCx8D2URs6fHP9S5qpTmM9HAdQ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798899766,"id":"chatcmpl-a2jk75MCx8D2URs6fHP9S5qpTmM9HAdQ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798899766,"id":"chatcmpl-a2jk75MCx8D2URs6fHP9S5qpTmM9HAdQ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899766,"id":"chatcmpl-a2jk75MCx8D2URs6fHP9S5qpTmM9HAdQ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":376,"total_tokens":383,"prompt_tokens_details":{"cached_tokens":289}},"timings":{"cache_n":289,"prompt_n":87,"prompt_ms":1.643,"prompt_per_token_ms":0.018885057471264368,"prompt_per_second":52951.91722458917,"predicted_n":7,"predicted_ms":1.731,"predicted_per_token_ms":0.2472857142857143,"predicted_per_second":4043.9052570768345}}

        data: [DONE]

    chunks: '617@7 277@8 278@8 278@8 786@8 14@8'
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
      - '1069'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."},{"role":"assistant","content":null,"tool_calls":[{"id":"ZJT9OTTZfEX2lPircZrW1t9aZiAiZpUO","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"H-1\"}"}}]},{"role":"tool","tool_call_id":"ZJT9OTTZfEX2lPircZrW1t9aZiAiZpUO","content":"H-1 has been renamed, so call this tool again with the code H-100"},{"role":"assistant","content":null,"tool_calls":[{"id":"dpO897ja1VIBw3WuHvvE2DXBTIqNsk6A","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"H-100\"}"}}]},{"role":"tool","tool_call_id":"dpO897ja1VIBw3WuHvvE2DXBTIqNsk6A","content":"55 units of H-100 are in the basement"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899766,"id":"chatcmpl-9FpQsiftlV0iY4XCDVBTPorTCeVO3Haa","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"H"}}],"created":1798899766,"id":"chatcmpl-9FpQsiftlV0iY4XCDVBTPorTCeVO3Haa","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-1"}}],"created":1798899766,"id":"chatcmpl-9FpQsiftlV0iY4XCDVBTPorTCeVO3Haa","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is now"}}],"created":1798899766,"id":"chatcmpl-9FpQsiftlV0iY4XCDVBTPorTCeVO3Haa","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" H"}}],"created":1798899766,"id":"chatcmpl-9FpQsiftlV0iY4XCDVBTPorTCeVO3Haa","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-100"}}],"created":1798899766,"id":"chatcmpl-9FpQsiftlV0iY4XCDVBTPorTCeVO3Haa","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":", and 55"}}],"created":1798899766,"id":"chatcmpl-9FpQsiftlV0iY4XCDVBTPorTCeVO3Haa","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" units are"}}],"created":1798899766,"id":"chatcmpl-9FpQsiftlV0iY4XCDVBTPorTCeVO3Haa","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in stock"}}],"created":1798899766,"id":"chatcmpl-9FpQsiftlV0iY4XCDVBTPorTCeVO3Haa","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798899766,"id":"chatcmpl-9FpQsiftlV0iY4XCDVBTPorTCeVO3Haa","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798899766,"id":"chatcmpl-9FpQsiftlV0iY4XCDVBTPorTCeVO3Haa","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899766,"id":"chatcmpl-9FpQsiftlV0iY4XCDVBTPorTCeVO3Haa","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":430,"total_tokens":440,"prompt_tokens_details":{"cached_tokens":377}},"timings":{"cache_n":377,"prompt_n":53,"prompt_ms":5.738,"prompt_per_token_ms":0.10826415094339624,"prompt_per_second":9236.667828511676,"predicted_n":10,"predicted_ms":5.97,"predicted_per_token_ms":0.597,"predicted_per_second":1675.041876046901}}

        data: [DONE]

    chunks: '488@10 235@11 240@11 235@12 237@12 241@13 243@14 242@14 234@15 766@16 14@16'
version: 1
