metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:38719'
      model: stand-in-thinking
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
      - '460'
    body: '{"model":"stand-in-thinking","stream":false,"messages":[{"role":"user","content":"A part''s code is \"J-\" followed by three times four. Work out the code, then look up its stock."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"think":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Sat, 02 Jan 2027 14:22:35 GMT'
      Content-Length:
      - '466'
    body:
      string: '{"model":"stand-in-thinking","created_at":"2027-01-02T14:22:35.700740016Z","message":{"role":"assistant","content":"","thinking":"Three times four is twelve, so the code is J-12.","tool_calls":[{"id":"call_gi4zk5x9","function":{"index":0,"name":"get_stock","arguments":{"sku":"J-12"}}}]},"done":true,"done_reason":"stop","total_duration":12236525,"load_duration":3481069,"prompt_eval_count":271,"prompt_eval_duration":4317516,"eval_count":15,"eval_duration":2441210}'
    chunks: '466@14'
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
      - '775'
    body: '{"model":"stand-in-thinking","stream":false,"messages":[{"role":"user","content":"A part''s code is \"J-\" followed by three times four. Work out the code, then look up its stock."},{"role":"assistant","content":"","thinking":"Three times four is twelve, so the code is J-12.","tool_calls":[{"id":"call_gi4zk5x9","function":{"name":"get_stock","arguments":{"sku":"J-12"}}}]},{"role":"tool","content":"86 units of J-12 are in the cold store","tool_name":"get_stock","tool_call_id":"call_gi4zk5x9"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"think":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Sat, 02 Jan 2027 14:22:35 GMT'
      Content-Length:
      - '375'
    body:
      string: '{"model":"stand-in-thinking","created_at":"2027-01-02T14:22:35.726341619Z","message":{"role":"assistant","content":"There are 86 units of J-12.","thinking":"The tool counted 86, so I can answer."},"done":true,"done_reason":"stop","total_duration":22840923,"load_duration":1287881,"prompt_eval_count":323,"prompt_eval_duration":1071436,"eval_count":13,"eval_duration":1133443}'
    chunks: '375@25'
version: 1
