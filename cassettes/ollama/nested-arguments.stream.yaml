metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:36205'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:36205/api/chat
    headers:
      Host:
      - '127.0.0.1:36205'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '706'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"Place an express order for the customer Ada in Oslo: 2 of part C-3, then 250 of part D-9. Do not ask me to confirm, and tell me the order number."}],"tools":[{"type":"function","function":{"name":"create_order","description":"Place an order.","parameters":{"type":"object","properties":{"customer":{"type":"object","properties":{"name":{"type":"string"},"city":{"type":"string"}},"required":["name","city"]},"items":{"type":"array","items":{"type":"object","properties":{"sku":{"type":"string"},"quantity":{"type":"integer"}},"required":["sku","quantity"]}},"express":{"type":"boolean"}},"required":["customer","items","express"]}}}]}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:46 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.627106647Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_zvn2r3pz","function":{"index":0,"name":"create_order","arguments":{"customer":{"city":"Oslo","name":"Ada"},"items":[{"quantity":2,"sku":"C-3"},{"quantity":250,"sku":"D-9"}],"express":true}}}]},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.627126044Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":10481929,"load_duration":2499200,"prompt_eval_count":461,"prompt_eval_duration":165780,"eval_count":40,"eval_duration":5205784}
    chunks: '342@12 288@12'
    status:
      message: OK
      code: 200
- request:
    method: POST
    uri: http://127.0.0.1:36205/api/chat
    headers:
      Host:
      - '127.0.0.1:36205'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '1063'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"Place an express order for the customer Ada in Oslo: 2 of part C-3, then 250 of part D-9. Do not ask me to confirm, and tell me the order number."},{"role":"assistant","content":"","tool_calls":[{"id":"call_zvn2r3pz","function":{"name":"create_order","arguments":{"customer":{"city":"Oslo","name":"Ada"},"items":[{"quantity":2,"sku":"C-3"},{"quantity":250,"sku":"D-9"}],"express":true}}}]},{"role":"tool","content":"order 5831 has been accepted","tool_name":"create_order","tool_call_id":"call_zvn2r3pz"}],"tools":[{"type":"function","function":{"name":"create_order","description":"Place an order.","parameters":{"type":"object","properties":{"customer":{"type":"object","properties":{"name":{"type":"string"},"city":{"type":"string"}},"required":["name","city"]},"items":{"type":"array","items":{"type":"object","properties":{"sku":{"type":"string"},"quantity":{"type":"integer"}},"required":["sku","quantity"]}},"express":{"type":"boolean"}},"required":["customer","items","express"]}}}]}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:46 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.636318678Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.63719546Z","message":{"role":"assistant","content":" order"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.637744528Z","message":{"role":"assistant","content":" number"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.638536221Z","message":{"role":"assistant","content":" is"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.638842985Z","message":{"role":"assistant","content":" 5831"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.638945928Z","message":{"role":"assistant","content":"."},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.639349744Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":9353526,"load_duration":1489509,"prompt_eval_count":563,"prompt_eval_duration":2651004,"eval_count":7,"eval_duration":2267326}
    chunks: '127@8 129@9 131@9 127@10 129@10 125@10 287@11'
    status:
      message: OK
      code: 200
version: 1
