metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-06'
      host: '127.0.0.1:46129'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:46129/v1/responses
    headers:
      Host:
      - '127.0.0.1:46129'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '706'
    body: '{"model":"stand-in","input":[{"role":"user","content":"Place an express order for the customer Ada in Oslo: 2 of part C-3, then 250 of part D-9. Do not ask me to confirm, and tell me the order number."}],"tools":[{"type":"function","name":"create_order","description":"Place an order.","parameters":{"type":"object","properties":{"customer":{"type":"object","properties":{"name":{"type":"string"},"city":{"type":"string"}},"required":["name","city"]},"items":{"type":"array","items":{"type":"object","properties":{"sku":{"type":"string"},"quantity":{"type":"integer"}},"required":["sku","quantity"]}},"express":{"type":"boolean"}},"required":["customer","items","express"]},"strict":false}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:41:34 GMT'
      Content-Length:
      - '1531'
    body:
      string: |+
        {"id":"resp_307115","object":"response","created_at":1799217694,"completed_at":1799217694,"status":"completed","incomplete_details":null,"model":"stand-in","previous_response_id":null,"instructions":null,"output":[{"id":"fc_resp_307115_0","type":"function_call","status":"completed","call_id":"call_qsmmxkls","name":"create_order","arguments":"{\"customer\":{\"city\":\"Oslo\",\"name\":\"Ada\"},\"items\":[{\"quantity\":2,\"sku\":\"C-3\"},{\"quantity\":250,\"sku\":\"D-9\"}],\"express\":true}"}],"error":null,"tools":[{"type":"function","name":"create_order","description":"Place an order.","strict":false,"parameters":{"properties":{"customer":{"properties":{"city":{"type":"string"},"name":{"type":"string"}},"required":["name","city"],"type":"object"},"express":{"type":"boolean"},"items":{"items":{"properties":{"quantity":{"type":"integer"},"sku":{"type":"string"}},"required":["sku","quantity"],"type":"object"},"type":"array"}},"required":["customer","items","express"],"type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":null,"usage":{"input_tokens":704,"output_tokens":54,"total_tokens":758,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":null,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    chunks: '1531@264'
- request:
    method: POST
    uri: http://127.0.0.1:46129/v1/responses
    headers:
      Host:
      - '127.0.0.1:46129'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '1064'
    body: '{"model":"stand-in","input":[{"role":"user","content":"Place an express order for the customer Ada in Oslo: 2 of part C-3, then 250 of part D-9. Do not ask me to confirm, and tell me the order number."},{"type":"function_call","call_id":"call_qsmmxkls","name":"create_order","id":"fc_resp_307115_0","arguments":"{\"customer\":{\"city\":\"Oslo\",\"name\":\"Ada\"},\"items\":[{\"quantity\":2,\"sku\":\"C-3\"},{\"quantity\":250,\"sku\":\"D-9\"}],\"express\":true}"},{"type":"function_call_output","call_id":"call_qsmmxkls","output":"order 5831 has been accepted"}],"tools":[{"type":"function","name":"create_order","description":"Place an order.","parameters":{"type":"object","properties":{"customer":{"type":"object","properties":{"name":{"type":"string"},"city":{"type":"string"}},"required":["name","city"]},"items":{"type":"array","items":{"type":"object","properties":{"sku":{"type":"string"},"quantity":{"type":"integer"}},"required":["sku","quantity"]}},"express":{"type":"boolean"}},"required":["customer","items","express"]},"strict":false}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:41:35 GMT'
      Content-Length:
      - '1428'
    body:
      string: |+
        {"id":"resp_337046","object":"response","created_at":1799217695,"completed_at":1799217695,"status":"completed","incomplete_details":null,"model":"stand-in","previous_response_id":null,"instructions":null,"output":[{"id":"msg_503475","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The order number is 5831.","annotations":[],"logprobs":[]}]}],"error":null,"tools":[{"type":"function","name":"create_order","description":"Place an order.","strict":false,"parameters":{"properties":{"customer":{"properties":{"city":{"type":"string"},"name":{"type":"string"}},"required":["name","city"],"type":"object"},"express":{"type":"boolean"},"items":{"items":{"properties":{"quantity":{"type":"integer"},"sku":{"type":"string"}},"required":["sku","quantity"],"type":"object"},"type":"array"}},"required":["customer","items","express"],"type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":null,"usage":{"input_tokens":923,"output_tokens":17,"total_tokens":940,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":null,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    chunks: '1428@553'
version: 1
