metadata:
  wireproof:
    format: 1
    evidence:
      grade: constructed
      sources:
      - https://github.com/openai/openai-python
      - https://github.com/pydantic/pydantic-ai/blob/4fda389/tests/models/cassettes/test_openai/test_run_stream_sync_streams_real_model.yaml
      note: 'Not captured: the words, ids and token counts are made up.'
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      Host:
      - api.openai.com
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '749'
    body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"Place an express order for the customer Ada in Oslo: 2 of part C-3, then 250 of part D-9. Do not ask me to confirm, and tell me the order number."}],"tools":[{"type":"function","function":{"name":"create_order","description":"Place an order.","parameters":{"type":"object","properties":{"customer":{"type":"object","properties":{"name":{"type":"string"},"city":{"type":"string"}},"required":["name","city"]},"items":{"type":"array","items":{"type":"object","properties":{"sku":{"type":"string"},"quantity":{"type":"integer"}},"required":["sku","quantity"]}},"express":{"type":"boolean"}},"required":["customer","items","express"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream; charset=utf-8
      Content-Length:
      - '18411'
    body:
      string: |+
        data: {"id":"chatcmpl-dogbF1ChsgbBnu94oOqbE9p7ZNSSC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"role":"assistant","content":null,"tool_calls":[{"index":0,"id":"call_mZqRRmaH3Gn6SwGIVGIU7grI","type":"function","function":{"name":"create_order","arguments":""}}],"refusal":null},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"nQMGRNx1"}

        data: {"id":"chatcmpl-dogbF1ChsgbBnu94oOqbE9p7ZNSSC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\""}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"RLQBw6es"}

        data: {"id":"chatcmpl-dogbF1ChsgbBnu94oOqbE9p7ZNSSC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"customer"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"StI8GO0U"}

        data: {"id":"chatcmpl-dogbF1ChsgbBnu94oOqbE9p7ZNSSC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"fJyFutd0"}

        data: {"id":"chatcmpl-dogbF1ChsgbBnu94oOqbE9p7ZNSSC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\""}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"t9ibWHKE"}

        data: {"id":"chatcmpl-dogbF1ChsgbBnu94oOqbE9p7ZNSSC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"name"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"EqKroXzk"}

        data: {"id":"chatcmpl-dogbF1ChsgbBnu94oOqbE9p7ZNSSC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"k9x8v3Jf"}

        data: {"id":"chatcmpl-dogbF1ChsgbBnu94oOqbE9p7ZNSSC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"A"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"jpkgbs2u"}

        data: {"id":"chatcmpl-dogbF1ChsgbBnu94oOqbE9p7ZNSSC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"da"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"kYEcMoH6"}

        data: {"id":"chatcmpl-dogbF1ChsgbBnu94oOqbE9p7ZNSSC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"kUdgla99"}

        data: {"id":"chatcmpl-dogbF1ChsgbBnu94oOqbE9p7ZNSSC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"c"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"ZNOQjWRc"}

        data: {"id":"chatcmpl-dogbF1ChsgbBnu94oOqbE9p7ZNSSC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"ity"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"kpCeVvVN"}

        data: {"id":"chatcmpl-dogbF1ChsgbBnu94oOqbE9p7ZNSSC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"xaql0A5t"}

        data: {"id":"chatcmpl-dogbF1ChsgbBnu94oOqbE9p7ZNSSC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"O"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"aehJpKop"}

        data: {"id":"chatcmpl-dogbF1ChsgbBnu94oOqbE9p7ZNSSC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"slo"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"8igJbxbG"}

        data: {"id":"chatcmpl-dogbF1ChsgbBnu94oOqbE9p7ZNSSC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"dXgfmj7g"}

        data: {"id":"chatcmpl-dogbF1ChsgbBnu94oOqbE9p7ZNSSC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":",\""}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"YUwdJguo"}

        data: {"id":"chatcmpl-dogbF1ChsgbBnu94oOqbE9p7ZNSSC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"items"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"2mtvuIia"}

        data: {"id":"chatcmpl-dogbF1ChsgbBnu94oOqbE9p7ZNSSC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"QxV3I5jU"}

        data: {"id":"chatcmpl-dogbF1ChsgbBnu94oOqbE9p7ZNSSC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"[{"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"kb6d0jUP"}

        data: {"id":"chatcmpl-dogbF1ChsgbBnu94oOqbE9p7ZNSSC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"s"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"OcaFPOjw"}

        data: {"id":"chatcmpl-dogbF1ChsgbBnu94oOqbE9p7ZNSSC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"ku"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"fdWthJnQ"}

        data: {"id":"chatcmpl-dogbF1ChsgbBnu94oOqbE9p7ZNSSC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"jh323wRF"}

        data: {"id":"chatcmpl-dogbF1ChsgbBnu94oOqbE9p7ZNSSC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"C"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"GFglqnbI"}

        data: {"id":"chatcmpl-dogbF1ChsgbBnu94oOqbE9p7ZNSSC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"-3"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"dMPAYf8d"}

        data: {"id":"chatcmpl-dogbF1ChsgbBnu94oOqbE9p7ZNSSC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"jfEJeg1K"}

        data: {"id":"chatcmpl-dogbF1ChsgbBnu94oOqbE9p7ZNSSC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"q"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"aRgTAhka"}

        data: {"id":"chatcmpl-dogbF1ChsgbBnu94oOqbE9p7ZNSSC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"uantity"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"At2wb51f"}

        data: {"id":"chatcmpl-dogbF1ChsgbBnu94oOqbE9p7ZNSSC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"hOFKUcji"}

        data: {"id":"chatcmpl-dogbF1ChsgbBnu94oOqbE9p7ZNSSC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"2"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"OKYd4bnN"}

        data: {"id":"chatcmpl-dogbF1ChsgbBnu94oOqbE9p7ZNSSC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"},"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"MLKEjQZY"}

        data: {"id":"chatcmpl-dogbF1ChsgbBnu94oOqbE9p7ZNSSC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\""}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"D8cTkeMn"}

        data: {"id":"chatcmpl-dogbF1ChsgbBnu94oOqbE9p7ZNSSC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"sku"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"6R37ty4U"}

        data: {"id":"chatcmpl-dogbF1ChsgbBnu94oOqbE9p7ZNSSC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"2fdttgkE"}

        data: {"id":"chatcmpl-dogbF1ChsgbBnu94oOqbE9p7ZNSSC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"D"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"6lfWPkn3"}

        data: {"id":"chatcmpl-dogbF1ChsgbBnu94oOqbE9p7ZNSSC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"-9"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"YRBk4mAH"}

        data: {"id":"chatcmpl-dogbF1ChsgbBnu94oOqbE9p7ZNSSC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"mwrteYDJ"}

        data: {"id":"chatcmpl-dogbF1ChsgbBnu94oOqbE9p7ZNSSC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"q"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"XcgHh4C4"}

        data: {"id":"chatcmpl-dogbF1ChsgbBnu94oOqbE9p7ZNSSC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"uantity"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"iTOdeudJ"}

        data: {"id":"chatcmpl-dogbF1ChsgbBnu94oOqbE9p7ZNSSC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"pTgjNLr3"}

        data: {"id":"chatcmpl-dogbF1ChsgbBnu94oOqbE9p7ZNSSC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"250"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"6GkAh5jU"}

        data: {"id":"chatcmpl-dogbF1ChsgbBnu94oOqbE9p7ZNSSC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}]"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"wdQZbgQE"}

        data: {"id":"chatcmpl-dogbF1ChsgbBnu94oOqbE9p7ZNSSC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":",\""}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"uMaIYY2a"}

        data: {"id":"chatcmpl-dogbF1ChsgbBnu94oOqbE9p7ZNSSC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"express"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"2sjgE6E6"}

        data: {"id":"chatcmpl-dogbF1ChsgbBnu94oOqbE9p7ZNSSC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"1pSlF50G"}

        data: {"id":"chatcmpl-dogbF1ChsgbBnu94oOqbE9p7ZNSSC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"true"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"KofFocXz"}

        data: {"id":"chatcmpl-dogbF1ChsgbBnu94oOqbE9p7ZNSSC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"LjghMwZ5"}

        data: {"id":"chatcmpl-dogbF1ChsgbBnu94oOqbE9p7ZNSSC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"tool_calls"}],"usage":null,"obfuscation":"CXP7hDFO"}

        data: {"id":"chatcmpl-dogbF1ChsgbBnu94oOqbE9p7ZNSSC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[],"usage":{"prompt_tokens":163,"completion_tokens":51,"total_tokens":214,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"obfuscation":"d7GuNr9B"}

        data: [DONE]

- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      Host:
      - api.openai.com
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '1159'
    body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"Place an express order for the customer Ada in Oslo: 2 of part C-3, then 250 of part D-9. Do not ask me to confirm, and tell me the order number."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_mZqRRmaH3Gn6SwGIVGIU7grI","type":"function","function":{"name":"create_order","arguments":"{\"customer\":{\"name\":\"Ada\",\"city\":\"Oslo\"},\"items\":[{\"sku\":\"C-3\",\"quantity\":2},{\"sku\":\"D-9\",\"quantity\":250}],\"express\":true}"}}]},{"role":"tool","tool_call_id":"call_mZqRRmaH3Gn6SwGIVGIU7grI","content":"order 5831 has been accepted"}],"tools":[{"type":"function","function":{"name":"create_order","description":"Place an order.","parameters":{"type":"object","properties":{"customer":{"type":"object","properties":{"name":{"type":"string"},"city":{"type":"string"}},"required":["name","city"]},"items":{"type":"array","items":{"type":"object","properties":{"sku":{"type":"string"},"quantity":{"type":"integer"}},"required":["sku","quantity"]}},"express":{"type":"boolean"}},"required":["customer","items","express"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream; charset=utf-8
      Content-Length:
      - '3175'
    body:
      string: |+
        data: {"id":"chatcmpl-rZQhabaRDB8PmI9LxcFsjoWK1sQVZ","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"7QfBxvXr"}

        data: {"id":"chatcmpl-rZQhabaRDB8PmI9LxcFsjoWK1sQVZ","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"The"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"bYv0jp1K"}

        data: {"id":"chatcmpl-rZQhabaRDB8PmI9LxcFsjoWK1sQVZ","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" order"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"mb8WpX8U"}

        data: {"id":"chatcmpl-rZQhabaRDB8PmI9LxcFsjoWK1sQVZ","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" number"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"WAAeuEoX"}

        data: {"id":"chatcmpl-rZQhabaRDB8PmI9LxcFsjoWK1sQVZ","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" is"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"uc42nR5L"}

        data: {"id":"chatcmpl-rZQhabaRDB8PmI9LxcFsjoWK1sQVZ","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" 5831"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"ZK2uAYio"}

        data: {"id":"chatcmpl-rZQhabaRDB8PmI9LxcFsjoWK1sQVZ","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"."},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"s7aE7luW"}

        data: {"id":"chatcmpl-rZQhabaRDB8PmI9LxcFsjoWK1sQVZ","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}],"usage":null,"obfuscation":"jfcpUhAH"}

        data: {"id":"chatcmpl-rZQhabaRDB8PmI9LxcFsjoWK1sQVZ","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[],"usage":{"prompt_tokens":266,"completion_tokens":6,"total_tokens":272,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"obfuscation":"byXhhoy9"}

        data: [DONE]

version: 1
