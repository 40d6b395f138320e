metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-06'
      host: '127.0.0.1:33173'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:33173/api/chat
    headers:
      Host:
      - '127.0.0.1:33173'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '707'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"user","content":"Place an express order for the customer Ada in Oslo: 2 of part C-3, then 250 of part D-9. Do not ask me to confirm, and tell me the order number."}],"tools":[{"type":"function","function":{"name":"create_order","description":"Place an order.","parameters":{"type":"object","properties":{"customer":{"type":"object","properties":{"name":{"type":"string"},"city":{"type":"string"}},"required":["name","city"]},"items":{"type":"array","items":{"type":"object","properties":{"sku":{"type":"string"},"quantity":{"type":"integer"}},"required":["sku","quantity"]}},"express":{"type":"boolean"}},"required":["customer","items","express"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Wed, 06 Jan 2027 06:40:49 GMT'
      Content-Length:
      - '510'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:40:49.94664356Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_4d9aewxg","function":{"index":0,"name":"create_order","arguments":{"customer":{"city":"Oslo","name":"Ada"},"items":[{"quantity":2,"sku":"C-3"},{"quantity":250,"sku":"D-9"}],"express":true}}}]},"done":true,"done_reason":"stop","total_duration":263120344,"load_duration":26581566,"prompt_eval_count":704,"prompt_eval_duration":115147310,"eval_count":54,"eval_duration":70432703}'
    chunks: '510@284'
- request:
    method: POST
    uri: http://127.0.0.1:33173/api/chat
    headers:
      Host:
      - '127.0.0.1:33173'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '1064'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"user","content":"Place an express order for the customer Ada in Oslo: 2 of part C-3, then 250 of part D-9. Do not ask me to confirm, and tell me the order number."},{"role":"assistant","content":"","tool_calls":[{"id":"call_4d9aewxg","function":{"name":"create_order","arguments":{"customer":{"city":"Oslo","name":"Ada"},"items":[{"quantity":2,"sku":"C-3"},{"quantity":250,"sku":"D-9"}],"express":true}}}]},{"role":"tool","content":"order 5831 has been accepted","tool_name":"create_order","tool_call_id":"call_4d9aewxg"}],"tools":[{"type":"function","function":{"name":"create_order","description":"Place an order.","parameters":{"type":"object","properties":{"customer":{"type":"object","properties":{"name":{"type":"string"},"city":{"type":"string"}},"required":["name","city"]},"items":{"type":"array","items":{"type":"object","properties":{"sku":{"type":"string"},"quantity":{"type":"integer"}},"required":["sku","quantity"]}},"express":{"type":"boolean"}},"required":["customer","items","express"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Wed, 06 Jan 2027 06:40:50 GMT'
      Content-Length:
      - '316'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:40:50.142183246Z","message":{"role":"assistant","content":"The order number is 5831."},"done":true,"done_reason":"stop","total_duration":95895972,"load_duration":12831919,"prompt_eval_count":923,"prompt_eval_duration":39371813,"eval_count":17,"eval_duration":24679176}'
    chunks: '316@129'
version: 1
