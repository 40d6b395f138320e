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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1799217764,"id":"chatcmpl-zkVGcPmbUfcHEan53j343z79jcwixkU2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"nDemTlYzH69zEHYzgIuecBRYNdvNGkNP","type":"function","function":{"name":"create_order","arguments":"{"}}]}}],"created":1799217764,"id":"chatcmpl-zkVGcPmbUfcHEan53j343z79jcwixkU2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"customer\":"}}]}}],"created":1799217764,"id":"chatcmpl-zkVGcPmbUfcHEan53j343z79jcwixkU2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\"n"}}]}}],"created":1799217764,"id":"chatcmpl-zkVGcPmbUfcHEan53j343z79jcwixkU2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"ame"}}]}}],"created":1799217764,"id":"chatcmpl-zkVGcPmbUfcHEan53j343z79jcwixkU2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1799217764,"id":"chatcmpl-zkVGcPmbUfcHEan53j343z79jcwixkU2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":":"}}]}}],"created":1799217764,"id":"chatcmpl-zkVGcPmbUfcHEan53j343z79jcwixkU2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \"Ada"}}]}}],"created":1799217764,"id":"chatcmpl-zkVGcPmbUfcHEan53j343z79jcwixkU2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1799217764,"id":"chatcmpl-zkVGcPmbUfcHEan53j343z79jcwixkU2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1799217764,"id":"chatcmpl-zkVGcPmbUfcHEan53j343z79jcwixkU2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \"cit"}}]}}],"created":1799217764,"id":"chatcmpl-zkVGcPmbUfcHEan53j343z79jcwixkU2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"y\":"}}]}}],"created":1799217764,"id":"chatcmpl-zkVGcPmbUfcHEan53j343z79jcwixkU2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \"Osl"}}]}}],"created":1799217764,"id":"chatcmpl-zkVGcPmbUfcHEan53j343z79jcwixkU2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"o\"}"}}]}}],"created":1799217764,"id":"chatcmpl-zkVGcPmbUfcHEan53j343z79jcwixkU2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":",\"items\":"}}]}}],"created":1799217764,"id":"chatcmpl-zkVGcPmbUfcHEan53j343z79jcwixkU2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"[{\""}}]}}],"created":1799217764,"id":"chatcmpl-zkVGcPmbUfcHEan53j343z79jcwixkU2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"sku"}}]}}],"created":1799217764,"id":"chatcmpl-zkVGcPmbUfcHEan53j343z79jcwixkU2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1799217764,"id":"chatcmpl-zkVGcPmbUfcHEan53j343z79jcwixkU2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":":"}}]}}],"created":1799217764,"id":"chatcmpl-zkVGcPmbUfcHEan53j343z79jcwixkU2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \"C-3"}}]}}],"created":1799217764,"id":"chatcmpl-zkVGcPmbUfcHEan53j343z79jcwixkU2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1799217764,"id":"chatcmpl-zkVGcPmbUfcHEan53j343z79jcwixkU2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1799217764,"id":"chatcmpl-zkVGcPmbUfcHEan53j343z79jcwixkU2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \"qua"}}]}}],"created":1799217764,"id":"chatcmpl-zkVGcPmbUfcHEan53j343z79jcwixkU2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"ntity"}}]}}],"created":1799217764,"id":"chatcmpl-zkVGcPmbUfcHEan53j343z79jcwixkU2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1799217764,"id":"chatcmpl-zkVGcPmbUfcHEan53j343z79jcwixkU2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":":"}}]}}],"created":1799217764,"id":"chatcmpl-zkVGcPmbUfcHEan53j343z79jcwixkU2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" 2},"}}]}}],"created":1799217764,"id":"chatcmpl-zkVGcPmbUfcHEan53j343z79jcwixkU2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" {\"sk"}}]}}],"created":1799217764,"id":"chatcmpl-zkVGcPmbUfcHEan53j343z79jcwixkU2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"u\":"}}]}}],"created":1799217764,"id":"chatcmpl-zkVGcPmbUfcHEan53j343z79jcwixkU2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \"D-9"}}]}}],"created":1799217764,"id":"chatcmpl-zkVGcPmbUfcHEan53j343z79jcwixkU2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1799217764,"id":"chatcmpl-zkVGcPmbUfcHEan53j343z79jcwixkU2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1799217764,"id":"chatcmpl-zkVGcPmbUfcHEan53j343z79jcwixkU2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1799217764,"id":"chatcmpl-zkVGcPmbUfcHEan53j343z79jcwixkU2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"q"}}]}}],"created":1799217764,"id":"chatcmpl-zkVGcPmbUfcHEan53j343z79jcwixkU2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"u"}}]}}],"created":1799217764,"id":"chatcmpl-zkVGcPmbUfcHEan53j343z79jcwixkU2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1799217764,"id":"chatcmpl-zkVGcPmbUfcHEan53j343z79jcwixkU2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"n"}}]}}],"created":1799217765,"id":"chatcmpl-zkVGcPmbUfcHEan53j343z79jcwixkU2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"t"}}]}}],"created":1799217765,"id":"chatcmpl-zkVGcPmbUfcHEan53j343z79jcwixkU2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"i"}}]}}],"created":1799217765,"id":"chatcmpl-zkVGcPmbUfcHEan53j343z79jcwixkU2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"t"}}]}}],"created":1799217765,"id":"chatcmpl-zkVGcPmbUfcHEan53j343z79jcwixkU2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"y"}}]}}],"created":1799217765,"id":"chatcmpl-zkVGcPmbUfcHEan53j343z79jcwixkU2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1799217765,"id":"chatcmpl-zkVGcPmbUfcHEan53j343z79jcwixkU2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":":"}}]}}],"created":1799217765,"id":"chatcmpl-zkVGcPmbUfcHEan53j343z79jcwixkU2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" 250"}}]}}],"created":1799217765,"id":"chatcmpl-zkVGcPmbUfcHEan53j343z79jcwixkU2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}]"}}]}}],"created":1799217765,"id":"chatcmpl-zkVGcPmbUfcHEan53j343z79jcwixkU2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":",\"express\":Tr"}}]}}],"created":1799217765,"id":"chatcmpl-zkVGcPmbUfcHEan53j343z79jcwixkU2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"ue}"}}]}}],"created":1799217765,"id":"chatcmpl-zkVGcPmbUfcHEan53j343z79jcwixkU2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1799217765,"id":"chatcmpl-zkVGcPmbUfcHEan53j343z79jcwixkU2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1799217765,"id":"chatcmpl-zkVGcPmbUfcHEan53j343z79jcwixkU2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":54,"prompt_tokens":724,"total_tokens":778,"prompt_tokens_details":{"cached_tokens":723}},"timings":{"cache_n":723,"prompt_n":1,"prompt_ms":0.855,"prompt_per_token_ms":0.855,"prompt_per_second":1169.5906432748538,"predicted_n":54,"predicted_ms":719.484,"predicted_per_token_ms":13.323777777777778,"predicted_per_second":75.05378854845972}}

        data: [DONE]

    chunks: '254@145 356@146 288@192 279@192 278@192 277@192 276@192 281@192 277@192 276@281 281@281 279@281 281@281 279@303 286@345 279@345 278@345 277@441 276@441 281@441 277@441 276@441 281@501 280@501 277@501 276@501 279@526 281@527 279@527 281@568 277@568 276@581 278@609 276@662 276@663 276@663 276@663 276@663 276@687 276@687 276@753 277@753 276@753 279@815 277@815 290@849 278@849 774@883 14@883'
version: 1
