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
      - '706'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"Place an express order for the customer Ada in Oslo: 2 of part C-3, then 250 of part D-9. Do not ask me to confirm, and tell me the order number."}],"tools":[{"type":"function","function":{"name":"create_order","description":"Place an order.","parameters":{"type":"object","properties":{"customer":{"type":"object","properties":{"name":{"type":"string"},"city":{"type":"string"}},"required":["name","city"]},"items":{"type":"array","items":{"type":"object","properties":{"sku":{"type":"string"},"quantity":{"type":"integer"}},"required":["sku","quantity"]}},"express":{"type":"boolean"}},"required":["customer","items","express"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Wed, 06 Jan 2027 06:40:50 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:40:50.482579931Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_gpe0lozm","function":{"index":0,"name":"create_order","arguments":{"customer":{"city":"Oslo","name":"Ada"},"items":[{"quantity":2,"sku":"C-3"},{"quantity":250,"sku":"D-9"}],"express":true}}}]},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:50.482842503Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":255470984,"load_duration":43051534,"prompt_eval_count":704,"prompt_eval_duration":50912970,"eval_count":54,"eval_duration":107841856}
    chunks: '342@262 294@262'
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
      - '1063'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"Place an express order for the customer Ada in Oslo: 2 of part C-3, then 250 of part D-9. Do not ask me to confirm, and tell me the order number."},{"role":"assistant","content":"","tool_calls":[{"id":"call_gpe0lozm","function":{"name":"create_order","arguments":{"customer":{"city":"Oslo","name":"Ada"},"items":[{"quantity":2,"sku":"C-3"},{"quantity":250,"sku":"D-9"}],"express":true}}}]},{"role":"tool","content":"order 5831 has been accepted","tool_name":"create_order","tool_call_id":"call_gpe0lozm"}],"tools":[{"type":"function","function":{"name":"create_order","description":"Place an order.","parameters":{"type":"object","properties":{"customer":{"type":"object","properties":{"name":{"type":"string"},"city":{"type":"string"}},"required":["name","city"]},"items":{"type":"array","items":{"type":"object","properties":{"sku":{"type":"string"},"quantity":{"type":"integer"}},"required":["sku","quantity"]}},"express":{"type":"boolean"}},"required":["customer","items","express"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Wed, 06 Jan 2027 06:40:50 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:40:50.614209743Z","message":{"role":"assistant","content":"T"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:50.624109957Z","message":{"role":"assistant","content":"h"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:50.624126942Z","message":{"role":"assistant","content":"e"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:50.64370666Z","message":{"role":"assistant","content":" order"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:50.644273576Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:50.644279836Z","message":{"role":"assistant","content":"n"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:50.644318844Z","message":{"role":"assistant","content":"u"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:50.644322309Z","message":{"role":"assistant","content":"m"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:50.644344773Z","message":{"role":"assistant","content":"b"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:50.644347857Z","message":{"role":"assistant","content":"e"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:50.64436963Z","message":{"role":"assistant","content":"r"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:50.644372474Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:50.644395028Z","message":{"role":"assistant","content":"i"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:50.644397521Z","message":{"role":"assistant","content":"s"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:50.644419304Z","message":{"role":"assistant","content":" 5831"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:50.644421928Z","message":{"role":"assistant","content":"."},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:50.644446324Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":125334537,"load_duration":28589723,"prompt_eval_count":923,"prompt_eval_duration":47612159,"eval_count":17,"eval_duration":24793970}
    chunks: '125@110 125@121 125@121 129@131 125@132 125@132 125@132 125@132 125@132 125@132 124@132 125@132 125@132 125@132 129@132 125@132 293@132'
version: 1
