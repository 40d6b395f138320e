metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-06'
      host: '127.0.0.1:40827'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:40827/v1/messages
    headers:
      Host:
      - '127.0.0.1:40827'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      anthropic-version:
      - '2023-06-01'
      Content-Length:
      - '721'
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"Place an express order for the customer Ada in Oslo: 2 of part C-3, then 250 of part D-9. Do not ask me to confirm, and tell me the order number."}]}],"tools":[{"name":"create_order","description":"Place an order.","input_schema":{"type":"object","properties":{"customer":{"type":"object","properties":{"name":{"type":"string"},"city":{"type":"string"}},"required":["name","city"]},"items":{"type":"array","items":{"type":"object","properties":{"sku":{"type":"string"},"quantity":{"type":"integer"}},"required":["sku","quantity"]}},"express":{"type":"boolean"}},"required":["customer","items","express"]}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:41:54 GMT'
      Content-Length:
      - '372'
    body:
      string: |+
        {"id":"msg_cce5e1687631b1161bf13fc5","type":"message","role":"assistant","model":"stand-in","content":[{"type":"tool_use","id":"call_m5q75ych","name":"create_order","input":{"customer":{"city":"Oslo","name":"Ada"},"items":[{"quantity":2,"sku":"C-3"},{"quantity":250,"sku":"D-9"}],"express":true}}],"stop_reason":"tool_use","usage":{"input_tokens":704,"output_tokens":54}}
    chunks: '372@247'
- request:
    method: POST
    uri: http://127.0.0.1:40827/v1/messages
    headers:
      Host:
      - '127.0.0.1:40827'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      anthropic-version:
      - '2023-06-01'
      Content-Length:
      - '1070'
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"Place an express order for the customer Ada in Oslo: 2 of part C-3, then 250 of part D-9. Do not ask me to confirm, and tell me the order number."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call_m5q75ych","name":"create_order","input":{"customer":{"city":"Oslo","name":"Ada"},"items":[{"quantity":2,"sku":"C-3"},{"quantity":250,"sku":"D-9"}],"express":true}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_m5q75ych","content":"order 5831 has been accepted"}]}],"tools":[{"name":"create_order","description":"Place an order.","input_schema":{"type":"object","properties":{"customer":{"type":"object","properties":{"name":{"type":"string"},"city":{"type":"string"}},"required":["name","city"]},"items":{"type":"array","items":{"type":"object","properties":{"sku":{"type":"string"},"quantity":{"type":"integer"}},"required":["sku","quantity"]}},"express":{"type":"boolean"}},"required":["customer","items","express"]}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:41:54 GMT'
      Content-Length:
      - '229'
    body:
      string: |+
        {"id":"msg_70ecca9d6d3649110c182aa0","type":"message","role":"assistant","model":"stand-in","content":[{"type":"text","text":"The order number is 5831."}],"stop_reason":"end_turn","usage":{"input_tokens":923,"output_tokens":17}}
    chunks: '229@195'
version: 1
