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
      - '418'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Wed, 06 Jan 2027 06:40:55 GMT'
      Content-Length:
      - '398'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:40:55.787658388Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_trllngo0","function":{"index":0,"name":"get_stock","arguments":{"sku":"H-1"}}}]},"done":true,"done_reason":"stop","total_duration":177223193,"load_duration":15913036,"prompt_eval_count":393,"prompt_eval_duration":29859398,"eval_count":19,"eval_duration":79517143}'
    chunks: '398@207'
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
      - '697'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."},{"role":"assistant","content":"","tool_calls":[{"id":"call_trllngo0","function":{"name":"get_stock","arguments":{"sku":"H-1"}}}]},{"role":"tool","content":"H-1 has been renamed, so call this tool again with the code H-100","tool_name":"get_stock","tool_call_id":"call_trllngo0"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Wed, 06 Jan 2027 06:40:55 GMT'
      Content-Length:
      - '399'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:40:55.946620641Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_xizh91e2","function":{"index":0,"name":"get_stock","arguments":{"sku":"H-100"}}}]},"done":true,"done_reason":"stop","total_duration":113521674,"load_duration":16876504,"prompt_eval_count":529,"prompt_eval_duration":2788671,"eval_count":25,"eval_duration":59341776}'
    chunks: '399@142'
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
      - '950'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."},{"role":"assistant","content":"","tool_calls":[{"id":"call_trllngo0","function":{"name":"get_stock","arguments":{"sku":"H-1"}}}]},{"role":"tool","content":"H-1 has been renamed, so call this tool again with the code H-100","tool_name":"get_stock","tool_call_id":"call_trllngo0"},{"role":"assistant","content":"","tool_calls":[{"id":"call_xizh91e2","function":{"name":"get_stock","arguments":{"sku":"H-100"}}}]},{"role":"tool","content":"55 units of H-100 are in the basement","tool_name":"get_stock","tool_call_id":"call_xizh91e2"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Wed, 06 Jan 2027 06:40:56 GMT'
      Content-Length:
      - '334'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:40:56.14267848Z","message":{"role":"assistant","content":"H-1 is now H-100, and 55 units are in stock."},"done":true,"done_reason":"stop","total_duration":159367528,"load_duration":7514653,"prompt_eval_count":639,"prompt_eval_duration":33237128,"eval_count":34,"eval_duration":42123501}'
    chunks: '334@183'
version: 1
