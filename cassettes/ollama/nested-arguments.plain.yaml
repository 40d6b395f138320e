metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:38719'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:38719/api/chat
    headers:
      Host:
      - '127.0.0.1:38719'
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
      - 'Sat, 02 Jan 2027 14:22:34 GMT'
      Content-Length:
      - '507'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:34.148576944Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_lf13hyn3","function":{"index":0,"name":"create_order","arguments":{"customer":{"city":"Oslo","name":"Ada"},"items":[{"quantity":2,"sku":"C-3"},{"quantity":250,"sku":"D-9"}],"express":true}}}]},"done":true,"done_reason":"stop","total_duration":30378609,"load_duration":1459694,"prompt_eval_count":461,"prompt_eval_duration":17192826,"eval_count":40,"eval_duration":3587460}'
    chunks: '507@38'
- request:
    method: POST
    uri: http://127.0.0.1:38719/api/chat
    headers:
      Host:
      - '127.0.0.1:38719'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '1064'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"user","content":"Place an express order for the customer Ada in Oslo: 2 of part C-3, then 250 of part D-9. Do not ask me to confirm, and tell me the order number."},{"role":"assistant","content":"","tool_calls":[{"id":"call_lf13hyn3","function":{"name":"create_order","arguments":{"customer":{"city":"Oslo","name":"Ada"},"items":[{"quantity":2,"sku":"C-3"},{"quantity":250,"sku":"D-9"}],"express":true}}}]},{"role":"tool","content":"order 5831 has been accepted","tool_name":"create_order","tool_call_id":"call_lf13hyn3"}],"tools":[{"type":"function","function":{"name":"create_order","description":"Place an order.","parameters":{"type":"object","properties":{"customer":{"type":"object","properties":{"name":{"type":"string"},"city":{"type":"string"}},"required":["name","city"]},"items":{"type":"array","items":{"type":"object","properties":{"sku":{"type":"string"},"quantity":{"type":"integer"}},"required":["sku","quantity"]}},"express":{"type":"boolean"}},"required":["customer","items","express"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Sat, 02 Jan 2027 14:22:34 GMT'
      Content-Length:
      - '313'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:34.173531185Z","message":{"role":"assistant","content":"The order number is 5831."},"done":true,"done_reason":"stop","total_duration":18626041,"load_duration":2727087,"prompt_eval_count":563,"prompt_eval_duration":10529719,"eval_count":7,"eval_duration":1190008}'
    chunks: '313@21'
version: 1
