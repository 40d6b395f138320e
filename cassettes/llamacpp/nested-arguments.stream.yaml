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
      - '746'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Place an express order for the customer Ada in Oslo: 2 of part C-3, then 250 of part D-9. Do not ask me to confirm, and tell me the order number."}],"tools":[{"type":"function","function":{"name":"create_order","description":"Place an order.","parameters":{"type":"object","properties":{"customer":{"type":"object","properties":{"name":{"type":"string"},"city":{"type":"string"}},"required":["name","city"]},"items":{"type":"array","items":{"type":"object","properties":{"sku":{"type":"string"},"quantity":{"type":"integer"}},"required":["sku","quantity"]}},"express":{"type":"boolean"}},"required":["customer","items","express"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899535,"id":"chatcmpl-a1yzqFMiwllQvqip9fZUrTgukg3Ohl7F","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"s0tS2v0VEXDbbozLliaGVb0JFBoN3cUe","type":"function","function":{"name":"create_order","arguments":"{\"customer\":"}}]}}],"created":1798899535,"id":"chatcmpl-a1yzqFMiwllQvqip9fZUrTgukg3Ohl7F","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{"}}]}}],"created":1798899535,"id":"chatcmpl-a1yzqFMiwllQvqip9fZUrTgukg3Ohl7F","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"name"}}]}}],"created":1798899535,"id":"chatcmpl-a1yzqFMiwllQvqip9fZUrTgukg3Ohl7F","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798899535,"id":"chatcmpl-a1yzqFMiwllQvqip9fZUrTgukg3Ohl7F","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \"Ada"}}]}}],"created":1798899535,"id":"chatcmpl-a1yzqFMiwllQvqip9fZUrTgukg3Ohl7F","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798899535,"id":"chatcmpl-a1yzqFMiwllQvqip9fZUrTgukg3Ohl7F","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \"city"}}]}}],"created":1798899535,"id":"chatcmpl-a1yzqFMiwllQvqip9fZUrTgukg3Ohl7F","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798899535,"id":"chatcmpl-a1yzqFMiwllQvqip9fZUrTgukg3Ohl7F","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \"Oslo"}}]}}],"created":1798899535,"id":"chatcmpl-a1yzqFMiwllQvqip9fZUrTgukg3Ohl7F","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798899535,"id":"chatcmpl-a1yzqFMiwllQvqip9fZUrTgukg3Ohl7F","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":",\"items\":"}}]}}],"created":1798899535,"id":"chatcmpl-a1yzqFMiwllQvqip9fZUrTgukg3Ohl7F","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"[{"}}]}}],"created":1798899535,"id":"chatcmpl-a1yzqFMiwllQvqip9fZUrTgukg3Ohl7F","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"sku"}}]}}],"created":1798899535,"id":"chatcmpl-a1yzqFMiwllQvqip9fZUrTgukg3Ohl7F","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\": \""}}]}}],"created":1798899535,"id":"chatcmpl-a1yzqFMiwllQvqip9fZUrTgukg3Ohl7F","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"C-"}}]}}],"created":1798899535,"id":"chatcmpl-a1yzqFMiwllQvqip9fZUrTgukg3Ohl7F","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"3"}}]}}],"created":1798899535,"id":"chatcmpl-a1yzqFMiwllQvqip9fZUrTgukg3Ohl7F","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\", \""}}]}}],"created":1798899535,"id":"chatcmpl-a1yzqFMiwllQvqip9fZUrTgukg3Ohl7F","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"quanti"}}]}}],"created":1798899535,"id":"chatcmpl-a1yzqFMiwllQvqip9fZUrTgukg3Ohl7F","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"ty"}}]}}],"created":1798899535,"id":"chatcmpl-a1yzqFMiwllQvqip9fZUrTgukg3Ohl7F","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\": 2"}}]}}],"created":1798899535,"id":"chatcmpl-a1yzqFMiwllQvqip9fZUrTgukg3Ohl7F","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798899535,"id":"chatcmpl-a1yzqFMiwllQvqip9fZUrTgukg3Ohl7F","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798899535,"id":"chatcmpl-a1yzqFMiwllQvqip9fZUrTgukg3Ohl7F","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" {\""}}]}}],"created":1798899535,"id":"chatcmpl-a1yzqFMiwllQvqip9fZUrTgukg3Ohl7F","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"sku\""}}]}}],"created":1798899535,"id":"chatcmpl-a1yzqFMiwllQvqip9fZUrTgukg3Ohl7F","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":": \""}}]}}],"created":1798899535,"id":"chatcmpl-a1yzqFMiwllQvqip9fZUrTgukg3Ohl7F","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"D"}}]}}],"created":1798899535,"id":"chatcmpl-a1yzqFMiwllQvqip9fZUrTgukg3Ohl7F","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"-9"}}]}}],"created":1798899535,"id":"chatcmpl-a1yzqFMiwllQvqip9fZUrTgukg3Ohl7F","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\", \"quanti"}}]}}],"created":1798899535,"id":"chatcmpl-a1yzqFMiwllQvqip9fZUrTgukg3Ohl7F","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"ty\""}}]}}],"created":1798899535,"id":"chatcmpl-a1yzqFMiwllQvqip9fZUrTgukg3Ohl7F","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":": 250"}}]}}],"created":1798899535,"id":"chatcmpl-a1yzqFMiwllQvqip9fZUrTgukg3Ohl7F","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}]"}}]}}],"created":1798899535,"id":"chatcmpl-a1yzqFMiwllQvqip9fZUrTgukg3Ohl7F","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":",\"express\":"}}]}}],"created":1798899535,"id":"chatcmpl-a1yzqFMiwllQvqip9fZUrTgukg3Ohl7F","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"True"}}]}}],"created":1798899535,"id":"chatcmpl-a1yzqFMiwllQvqip9fZUrTgukg3Ohl7F","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798899535,"id":"chatcmpl-a1yzqFMiwllQvqip9fZUrTgukg3Ohl7F","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798899535,"id":"chatcmpl-a1yzqFMiwllQvqip9fZUrTgukg3Ohl7F","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899535,"id":"chatcmpl-a1yzqFMiwllQvqip9fZUrTgukg3Ohl7F","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":40,"prompt_tokens":482,"total_tokens":522,"prompt_tokens_details":{"cached_tokens":481}},"timings":{"cache_n":481,"prompt_n":1,"prompt_ms":0.528,"prompt_per_token_ms":0.528,"prompt_per_second":1893.9393939393938,"predicted_n":40,"predicted_ms":25.537,"predicted_per_token_ms":0.638425,"predicted_per_second":1566.3547010220466}}

        data: [DONE]

    chunks: '254@8 369@8 276@8 281@8 278@8 281@8 278@9 282@10 278@10 282@11 278@11 286@12 277@13 280@13 281@14 277@15 276@16 281@16 281@17 277@18 280@18 276@19 276@20 279@20 280@21 279@22 276@23 277@23 287@24 279@25 280@26 277@26 288@27 279@28 276@29 764@30 14@31'
    status:
      message: OK
      code: 200
version: 1
