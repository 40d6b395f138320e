metadata:
  wireproof:
    format: 1
    evidence:
      grade: constructed
      sources:
      - https://github.com/ggml-org/llama.cpp/pull/16109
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
        error: {"message":"The backend is busy.","type":"server_error","code":503}

        data: [DONE]

    status:
      message: OK
      code: 200
version: 1
