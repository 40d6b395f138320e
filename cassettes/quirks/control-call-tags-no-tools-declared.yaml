metadata:
  wireproof:
    format: 1
    evidence:
      grade: constructed
      sources:
      - https://github.com/AmanCode22/deeperseeker/pull/12
      note: 'Modelled on the report cited, of which only an excerpt was read. No provider sent these bytes.'
interactions:
- request:
    method: POST
    uri: http://provider.invalid/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model":"test-model","messages":[{"role":"user","content":"Show me the Hermes call format."}],"stream":false}'
  response:
    headers:
      content-type:
      - application/json
    body:
      string: '{"id":"chatcmpl-case","created":1700000000,"model":"test-model","object":"chat.completion","choices":[{"index":0,"message":{"role":"assistant","content":"Such models write a call like this:\n<tool_call>\n{\"name\": \"find_part\", \"arguments\": {\"sku\": \"B-7\"}}\n</tool_call>"},"finish_reason":"stop"}],"usage":{"prompt_tokens":20,"completion_tokens":8,"total_tokens":28}}'
    status:
      message: OK
      code: 200
version: 1
