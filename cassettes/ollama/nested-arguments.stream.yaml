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
      - 'Sat, 02 Jan 2027 14:22:34 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.196683552Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_q0r79g3u","function":{"index":0,"name":"create_order","arguments":{"customer":{"city":"Oslo","name":"Ada"},"items":[{"quantity":2,"sku":"C-3"},{"quantity":250,"sku":"D-9"}],"express":true}}}]},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.196707617Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":15720179,"load_duration":8191991,"prompt_eval_count":461,"prompt_eval_duration":386484,"eval_count":40,"eval_duration":3814802}
    chunks: '342@18 288@18'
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
      - '1063'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"Place an express order for the customer Ada in Oslo: 2 of part C-3, then 250 of part D-9. Do not ask me to confirm, and tell me the order number."},{"role":"assistant","content":"","tool_calls":[{"id":"call_q0r79g3u","function":{"name":"create_order","arguments":{"customer":{"city":"Oslo","name":"Ada"},"items":[{"quantity":2,"sku":"C-3"},{"quantity":250,"sku":"D-9"}],"express":true}}}]},{"role":"tool","content":"order 5831 has been accepted","tool_name":"create_order","tool_call_id":"call_q0r79g3u"}],"tools":[{"type":"function","function":{"name":"create_order","description":"Place an order.","parameters":{"type":"object","properties":{"customer":{"type":"object","properties":{"name":{"type":"string"},"city":{"type":"string"}},"required":["name","city"]},"items":{"type":"array","items":{"type":"object","properties":{"sku":{"type":"string"},"quantity":{"type":"integer"}},"required":["sku","quantity"]}},"express":{"type":"boolean"}},"required":["customer","items","express"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:22:34 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.207909664Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.207915726Z","message":{"role":"assistant","content":" order"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.207972071Z","message":{"role":"assistant","content":" number"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.208937138Z","message":{"role":"assistant","content":" is"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.209320166Z","message":{"role":"assistant","content":" 5831"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.209933755Z","message":{"role":"assistant","content":"."},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.210138428Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":9492847,"load_duration":1987782,"prompt_eval_count":563,"prompt_eval_duration":2605459,"eval_count":7,"eval_duration":2692432}
    chunks: '127@9 130@9 131@9 127@10 129@11 125@11 287@11'
version: 1
