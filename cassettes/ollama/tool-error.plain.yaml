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
      - '418'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}]}'
  response:
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Sat, 02 Jan 2027 14:18:47 GMT'
      Content-Length:
      - '392'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:18:47.070038698Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_nvrwx197","function":{"index":0,"name":"get_stock","arguments":{"sku":"H-1"}}}]},"done":true,"done_reason":"stop","total_duration":8605345,"load_duration":1834005,"prompt_eval_count":267,"prompt_eval_duration":4219211,"eval_count":7,"eval_duration":1167907}'
    chunks: '392@10'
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
      - '697'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."},{"role":"assistant","content":"","tool_calls":[{"id":"call_nvrwx197","function":{"name":"get_stock","arguments":{"sku":"H-1"}}}]},{"role":"tool","content":"H-1 has been renamed, so call this tool again with the code H-100","tool_name":"get_stock","tool_call_id":"call_nvrwx197"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}]}'
  response:
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Sat, 02 Jan 2027 14:18:47 GMT'
      Content-Length:
      - '394'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:18:47.078826594Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_6vygjqp8","function":{"index":0,"name":"get_stock","arguments":{"sku":"H-100"}}}]},"done":true,"done_reason":"stop","total_duration":6390537,"load_duration":1447590,"prompt_eval_count":354,"prompt_eval_duration":1973245,"eval_count":7,"eval_duration":1340239}'
    chunks: '394@8'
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
      - '950'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."},{"role":"assistant","content":"","tool_calls":[{"id":"call_nvrwx197","function":{"name":"get_stock","arguments":{"sku":"H-1"}}}]},{"role":"tool","content":"H-1 has been renamed, so call this tool again with the code H-100","tool_name":"get_stock","tool_call_id":"call_nvrwx197"},{"role":"assistant","content":"","tool_calls":[{"id":"call_6vygjqp8","function":{"name":"get_stock","arguments":{"sku":"H-100"}}}]},{"role":"tool","content":"55 units of H-100 are in the basement","tool_name":"get_stock","tool_call_id":"call_6vygjqp8"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}]}'
  response:
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Sat, 02 Jan 2027 14:18:47 GMT'
      Content-Length:
      - '331'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:18:47.086909491Z","message":{"role":"assistant","content":"H-1 is now H-100, and 55 units are in stock."},"done":true,"done_reason":"stop","total_duration":5774293,"load_duration":1140506,"prompt_eval_count":408,"prompt_eval_duration":1410301,"eval_count":10,"eval_duration":1491843}'
    chunks: '331@7'
    status:
      message: OK
      code: 200
version: 1
