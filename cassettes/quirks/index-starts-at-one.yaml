metadata:
  wireproof:
    format: 1
    evidence:
      grade: constructed
      sources:
      - https://github.com/NVIDIA-NeMo/Switchyard/pull/712
      note: 'Modelled on the report cited, of which only an excerpt was read. No provider sent these bytes.'
interactions:
- request:
    method: POST
    uri: http://provider.invalid/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model":"test-model","messages":[{"role":"user","content":"Where is part B-7?"}],"tools":[{"type":"function","function":{"name":"find_part","description":"Look up a part.","parameters":{"type":"object","properties":{"sku":{"type":"string"}},"required":["sku"]}}},{"type":"function","function":{"name":"order_part","description":"Order a part.","parameters":{"type":"object","properties":{"sku":{"type":"string"},"quantity":{"type":"integer"}},"required":["sku","quantity"]}}},{"type":"function","function":{"name":"list_bins","description":"List storage bins.","parameters":{"type":"object","properties":{"aisle":{"type":"string"}},"required":[]}}},{"type":"function","function":{"name":"save_note","description":"Save a note.","parameters":{"type":"object","properties":{"text":{"type":"string"},"meta":{"type":"object"}},"required":["text"]}}}],"stream":true}'
  response:
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"id":"chatcmpl-case","created":1700000000,"model":"test-model","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

        data: {"id":"chatcmpl-case","created":1700000000,"model":"test-model","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"Checking."},"finish_reason":null}]}

        data: {"id":"chatcmpl-case","created":1700000000,"model":"test-model","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"tool_calls":[{"index":1,"id":"call_a","type":"function","function":{"name":"find_part","arguments":""}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-case","created":1700000000,"model":"test-model","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"{\"sku\":"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-case","created":1700000000,"model":"test-model","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"\"B-7\"}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-case","created":1700000000,"model":"test-model","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":"tool_calls"}]}

        data: [DONE]

    status:
      message: OK
      code: 200
- request:
    method: POST
    uri: http://provider.invalid/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model":"test-model","messages":[{"role":"user","content":"Where is part B-7?"},{"role":"assistant","content":"Checking.","tool_calls":[{"id":"call_a","type":"function","function":{"name":"find_part","arguments":"{\"sku\":\"B-7\"}"}}]},{"role":"tool","tool_call_id":"call_a","content":"B-7 is in bin 4"}],"tools":[{"type":"function","function":{"name":"find_part","description":"Look up a part.","parameters":{"type":"object","properties":{"sku":{"type":"string"}},"required":["sku"]}}},{"type":"function","function":{"name":"order_part","description":"Order a part.","parameters":{"type":"object","properties":{"sku":{"type":"string"},"quantity":{"type":"integer"}},"required":["sku","quantity"]}}},{"type":"function","function":{"name":"list_bins","description":"List storage bins.","parameters":{"type":"object","properties":{"aisle":{"type":"string"}},"required":[]}}},{"type":"function","function":{"name":"save_note","description":"Save a note.","parameters":{"type":"object","properties":{"text":{"type":"string"},"meta":{"type":"object"}},"required":["text"]}}}],"stream":true}'
  response:
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"id":"chatcmpl-closing","created":1700000001,"model":"test-model","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

        data: {"id":"chatcmpl-closing","created":1700000001,"model":"test-model","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"That is done."},"finish_reason":null}]}

        data: {"id":"chatcmpl-closing","created":1700000001,"model":"test-model","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: [DONE]

    status:
      message: OK
      code: 200
version: 1
