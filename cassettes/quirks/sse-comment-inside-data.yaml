metadata:
  wireproof:
    format: 1
    evidence:
      grade: constructed
      sources:
      - https://github.com/mnfst/llm-gateway/issues/2053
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
        data: : waiting

        data: {"id":"chatcmpl-case","created":1700000000,"model":"test-model","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

        data: {"id":"chatcmpl-case","created":1700000000,"model":"test-model","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"Bin 4 "},"finish_reason":null}]}

        data: {"id":"chatcmpl-case","created":1700000000,"model":"test-model","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"has it."},"finish_reason":null}]}

        data: {"id":"chatcmpl-case","created":1700000000,"model":"test-model","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: [DONE]

    status:
      message: OK
      code: 200
version: 1
