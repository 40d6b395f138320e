metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:36205'
      model: stand-in-thinking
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
      - '460'
    body: '{"model":"stand-in-thinking","stream":false,"messages":[{"role":"user","content":"A part''s code is \"J-\" followed by three times four. Work out the code, then look up its stock."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"think":true}'
  response:
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Sat, 02 Jan 2027 14:18:47 GMT'
      Content-Length:
      - '465'
    body:
      string: '{"model":"stand-in-thinking","created_at":"2027-01-02T14:18:47.414907189Z","message":{"role":"assistant","content":"","thinking":"Three times four is twelve, so the code is J-12.","tool_calls":[{"id":"call_9lsevoel","function":{"index":0,"name":"get_stock","arguments":{"sku":"J-12"}}}]},"done":true,"done_reason":"stop","total_duration":9769965,"load_duration":1630703,"prompt_eval_count":271,"prompt_eval_duration":3759310,"eval_count":15,"eval_duration":2567800}'
    chunks: '465@11'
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
      - '775'
    body: '{"model":"stand-in-thinking","stream":false,"messages":[{"role":"user","content":"A part''s code is \"J-\" followed by three times four. Work out the code, then look up its stock."},{"role":"assistant","content":"","thinking":"Three times four is twelve, so the code is J-12.","tool_calls":[{"id":"call_9lsevoel","function":{"name":"get_stock","arguments":{"sku":"J-12"}}}]},{"role":"tool","content":"86 units of J-12 are in the cold store","tool_name":"get_stock","tool_call_id":"call_9lsevoel"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"think":true}'
  response:
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Sat, 02 Jan 2027 14:18:47 GMT'
      Content-Length:
      - '375'
    body:
      string: '{"model":"stand-in-thinking","created_at":"2027-01-02T14:18:47.428217224Z","message":{"role":"assistant","content":"There are 86 units of J-12.","thinking":"The tool counted 86, so I can answer."},"done":true,"done_reason":"stop","total_duration":10743218,"load_duration":1228901,"prompt_eval_count":323,"prompt_eval_duration":1071186,"eval_count":13,"eval_duration":1067860}'
    chunks: '375@12'
    status:
      message: OK
      code: 200
version: 1
