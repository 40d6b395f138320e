metadata:
  wireproof:
    format: 1
    evidence:
      grade: constructed
      sources:
      - https://github.com/vllm-project/vllm/pull/23454
      note: 'Modelled on the report cited, of which only an excerpt was read. No provider sent these bytes.'
interactions:
- request:
    method: POST
    uri: http://provider.invalid/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model":"test-model","messages":[{"role":"user","content":"Where is part B-7?"}],"tools":[{"type":"function","function":{"name":"find_part","description":"Look up a part.","parameters":{"type":"object","properties":{"sku":{"type":"string"}},"required":["sku"]}}},{"type":"function","function":{"name":"order_part","description":"Order a part.","parameters":{"type":"object","properties":{"sku":{"type":"string"},"quantity":{"type":"integer"}},"required":["sku","quantity"]}}},{"type":"function","function":{"name":"list_bins","description":"List storage bins.","parameters":{"type":"object","properties":{"aisle":{"type":"string"}},"required":[]}}},{"type":"function","function":{"name":"save_note","description":"Save a note.","parameters":{"type":"object","properties":{"text":{"type":"string"},"meta":{"type":"object"}},"required":["text"]}}}],"stream":false}'
  response:
    headers:
      content-type:
      - application/json
    body:
      string: '{"id":"chatcmpl-case","created":1700000000,"model":"test-model","object":"chat.completion","choices":[{"index":0,"message":{"role":"assistant","content":"<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>find_part<｜tool▁sep｜>{\"sku\":\"B-7\"}<｜tool▁call▁end｜><｜tool▁calls▁end｜>"},"finish_reason":"stop"}],"usage":{"prompt_tokens":20,"completion_tokens":8,"total_tokens":28}}'
    status:
      message: OK
      code: 200
- request:
    method: POST
    uri: http://provider.invalid/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model":"test-model","messages":[{"role":"user","content":"Where is part B-7?"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_a","type":"function","function":{"name":"find_part","arguments":"{\"sku\":\"B-7\"}"}}]},{"role":"tool","tool_call_id":"call_a","content":"B-7 is in bin 4"}],"tools":[{"type":"function","function":{"name":"find_part","description":"Look up a part.","parameters":{"type":"object","properties":{"sku":{"type":"string"}},"required":["sku"]}}},{"type":"function","function":{"name":"order_part","description":"Order a part.","parameters":{"type":"object","properties":{"sku":{"type":"string"},"quantity":{"type":"integer"}},"required":["sku","quantity"]}}},{"type":"function","function":{"name":"list_bins","description":"List storage bins.","parameters":{"type":"object","properties":{"aisle":{"type":"string"}},"required":[]}}},{"type":"function","function":{"name":"save_note","description":"Save a note.","parameters":{"type":"object","properties":{"text":{"type":"string"},"meta":{"type":"object"}},"required":["text"]}}}],"stream":false}'
  response:
    headers:
      content-type:
      - application/json
    body:
      string: '{"id":"chatcmpl-closing","created":1700000001,"model":"test-model","object":"chat.completion","choices":[{"index":0,"message":{"role":"assistant","content":"That is done."},"finish_reason":"stop"}],"usage":{"prompt_tokens":40,"completion_tokens":4,"total_tokens":44}}'
    status:
      message: OK
      code: 200
version: 1
