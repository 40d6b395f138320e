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
      - '746'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Place an express order for the customer Ada in Oslo: 2 of part C-3, then 250 of part D-9. Do not ask me to confirm, and tell me the order number."}],"tools":[{"type":"function","function":{"name":"create_order","description":"Place an order.","parameters":{"type":"object","properties":{"customer":{"type":"object","properties":{"name":{"type":"string"},"city":{"type":"string"}},"required":["name","city"]},"items":{"type":"array","items":{"type":"object","properties":{"sku":{"type":"string"},"quantity":{"type":"integer"}},"required":["sku","quantity"]}},"express":{"type":"boolean"}},"required":["customer","items","express"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899765,"id":"chatcmpl-jTn4moxYSZ852XwsHXOojGVa9TFrhNbZ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"2jrXzESJF9FP0EYiUMwuuCswgpNNYosX","type":"function","function":{"name":"create_order","arguments":"{\"customer\":"}}]}}],"created":1798899765,"id":"chatcmpl-jTn4moxYSZ852XwsHXOojGVa9TFrhNbZ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{"}}]}}],"created":1798899765,"id":"chatcmpl-jTn4moxYSZ852XwsHXOojGVa9TFrhNbZ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"name"}}]}}],"created":1798899765,"id":"chatcmpl-jTn4moxYSZ852XwsHXOojGVa9TFrhNbZ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798899765,"id":"chatcmpl-jTn4moxYSZ852XwsHXOojGVa9TFrhNbZ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \"Ada"}}]}}],"created":1798899765,"id":"chatcmpl-jTn4moxYSZ852XwsHXOojGVa9TFrhNbZ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798899765,"id":"chatcmpl-jTn4moxYSZ852XwsHXOojGVa9TFrhNbZ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \"city"}}]}}],"created":1798899765,"id":"chatcmpl-jTn4moxYSZ852XwsHXOojGVa9TFrhNbZ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798899765,"id":"chatcmpl-jTn4moxYSZ852XwsHXOojGVa9TFrhNbZ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \"Oslo"}}]}}],"created":1798899765,"id":"chatcmpl-jTn4moxYSZ852XwsHXOojGVa9TFrhNbZ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798899765,"id":"chatcmpl-jTn4moxYSZ852XwsHXOojGVa9TFrhNbZ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":",\"items\":"}}]}}],"created":1798899765,"id":"chatcmpl-jTn4moxYSZ852XwsHXOojGVa9TFrhNbZ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"[{"}}]}}],"created":1798899765,"id":"chatcmpl-jTn4moxYSZ852XwsHXOojGVa9TFrhNbZ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"sku"}}]}}],"created":1798899765,"id":"chatcmpl-jTn4moxYSZ852XwsHXOojGVa9TFrhNbZ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\": \""}}]}}],"created":1798899765,"id":"chatcmpl-jTn4moxYSZ852XwsHXOojGVa9TFrhNbZ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"C-"}}]}}],"created":1798899765,"id":"chatcmpl-jTn4moxYSZ852XwsHXOojGVa9TFrhNbZ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"3"}}]}}],"created":1798899765,"id":"chatcmpl-jTn4moxYSZ852XwsHXOojGVa9TFrhNbZ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\", \""}}]}}],"created":1798899765,"id":"chatcmpl-jTn4moxYSZ852XwsHXOojGVa9TFrhNbZ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"quanti"}}]}}],"created":1798899765,"id":"chatcmpl-jTn4moxYSZ852XwsHXOojGVa9TFrhNbZ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"ty"}}]}}],"created":1798899765,"id":"chatcmpl-jTn4moxYSZ852XwsHXOojGVa9TFrhNbZ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\": 2"}}]}}],"created":1798899765,"id":"chatcmpl-jTn4moxYSZ852XwsHXOojGVa9TFrhNbZ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798899765,"id":"chatcmpl-jTn4moxYSZ852XwsHXOojGVa9TFrhNbZ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798899765,"id":"chatcmpl-jTn4moxYSZ852XwsHXOojGVa9TFrhNbZ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" {\""}}]}}],"created":1798899765,"id":"chatcmpl-jTn4moxYSZ852XwsHXOojGVa9TFrhNbZ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"sku\""}}]}}],"created":1798899765,"id":"chatcmpl-jTn4moxYSZ852XwsHXOojGVa9TFrhNbZ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":": \""}}]}}],"created":1798899765,"id":"chatcmpl-jTn4moxYSZ852XwsHXOojGVa9TFrhNbZ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"D"}}]}}],"created":1798899765,"id":"chatcmpl-jTn4moxYSZ852XwsHXOojGVa9TFrhNbZ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"-9"}}]}}],"created":1798899765,"id":"chatcmpl-jTn4moxYSZ852XwsHXOojGVa9TFrhNbZ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\", \"quanti"}}]}}],"created":1798899765,"id":"chatcmpl-jTn4moxYSZ852XwsHXOojGVa9TFrhNbZ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"ty\""}}]}}],"created":1798899765,"id":"chatcmpl-jTn4moxYSZ852XwsHXOojGVa9TFrhNbZ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":": 250"}}]}}],"created":1798899765,"id":"chatcmpl-jTn4moxYSZ852XwsHXOojGVa9TFrhNbZ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}]"}}]}}],"created":1798899765,"id":"chatcmpl-jTn4moxYSZ852XwsHXOojGVa9TFrhNbZ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":",\"express\":"}}]}}],"created":1798899765,"id":"chatcmpl-jTn4moxYSZ852XwsHXOojGVa9TFrhNbZ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"True"}}]}}],"created":1798899765,"id":"chatcmpl-jTn4moxYSZ852XwsHXOojGVa9TFrhNbZ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798899765,"id":"chatcmpl-jTn4moxYSZ852XwsHXOojGVa9TFrhNbZ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798899765,"id":"chatcmpl-jTn4moxYSZ852XwsHXOojGVa9TFrhNbZ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899765,"id":"chatcmpl-jTn4moxYSZ852XwsHXOojGVa9TFrhNbZ","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":40,"prompt_tokens":482,"total_tokens":522,"prompt_tokens_details":{"cached_tokens":481}},"timings":{"cache_n":481,"prompt_n":1,"prompt_ms":0.556,"prompt_per_token_ms":0.556,"prompt_per_second":1798.5611510791366,"predicted_n":40,"predicted_ms":25.004,"predicted_per_token_ms":0.6251,"predicted_per_second":1599.7440409534474}}

        data: [DONE]

    chunks: '254@8 369@9 276@9 281@9 278@9 281@9 278@9 282@9 278@9 282@10 278@11 286@11 277@12 280@13 281@14 277@14 276@15 281@16 281@16 277@17 280@18 276@18 276@19 279@20 280@21 279@21 276@22 277@23 287@23 279@24 280@25 277@26 288@27 279@27 276@28 762@30 14@30'
version: 1
