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
      - '459'
    body: '{"model":"stand-in-thinking","stream":true,"messages":[{"role":"user","content":"A part''s code is \"J-\" followed by three times four. Work out the code, then look up its stock."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"think":true}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:47 GMT'
    body:
      string: |+
        {"model":"stand-in-thinking","created_at":"2027-01-02T14:18:47.437679013Z","message":{"role":"assistant","content":"","thinking":"Three"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-02T14:18:47.438374705Z","message":{"role":"assistant","content":"","thinking":" times"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-02T14:18:47.438635173Z","message":{"role":"assistant","content":"","thinking":" four"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-02T14:18:47.439231009Z","message":{"role":"assistant","content":"","thinking":" is twelve"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-02T14:18:47.439698074Z","message":{"role":"assistant","content":"","thinking":", so the"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-02T14:18:47.439857723Z","message":{"role":"assistant","content":"","thinking":" code"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-02T14:18:47.442033187Z","message":{"role":"assistant","content":"","thinking":" is J"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-02T14:18:47.442048525Z","message":{"role":"assistant","content":"","thinking":"-12."},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-02T14:18:47.442121272Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_jdzmh4rq","function":{"index":0,"name":"get_stock","arguments":{"sku":"J-12"}}}]},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-02T14:18:47.442137973Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":8084349,"load_duration":2008251,"prompt_eval_count":271,"prompt_eval_duration":203201,"eval_count":15,"eval_duration":3765138}
    chunks: '152@5 153@6 152@6 157@6 155@7 152@9 152@9 151@9 240@9 296@9'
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
      - '774'
    body: '{"model":"stand-in-thinking","stream":true,"messages":[{"role":"user","content":"A part''s code is \"J-\" followed by three times four. Work out the code, then look up its stock."},{"role":"assistant","content":"","thinking":"Three times four is twelve, so the code is J-12.","tool_calls":[{"id":"call_jdzmh4rq","function":{"name":"get_stock","arguments":{"sku":"J-12"}}}]},{"role":"tool","content":"86 units of J-12 are in the cold store","tool_name":"get_stock","tool_call_id":"call_jdzmh4rq"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"think":true}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:47 GMT'
    body:
      string: |+
        {"model":"stand-in-thinking","created_at":"2027-01-02T14:18:47.449587573Z","message":{"role":"assistant","content":"","thinking":"The tool"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-02T14:18:47.450292203Z","message":{"role":"assistant","content":"","thinking":" counte"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-02T14:18:47.450420022Z","message":{"role":"assistant","content":"","thinking":"d 86"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-02T14:18:47.45051487Z","message":{"role":"assistant","content":"","thinking":", so"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-02T14:18:47.45071805Z","message":{"role":"assistant","content":"","thinking":" I can"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-02T14:18:47.451293348Z","message":{"role":"assistant","content":"","thinking":" answer"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-02T14:18:47.451410247Z","message":{"role":"assistant","content":"","thinking":"."},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-02T14:18:47.451493913Z","message":{"role":"assistant","content":"There are 86"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-02T14:18:47.451564616Z","message":{"role":"assistant","content":" units of J"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-02T14:18:47.45163607Z","message":{"role":"assistant","content":"-12"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-02T14:18:47.452235943Z","message":{"role":"assistant","content":"."},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-02T14:18:47.452386966Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":7971919,"load_duration":1555103,"prompt_eval_count":323,"prompt_eval_duration":1074762,"eval_count":13,"eval_duration":1089513}
    chunks: '155@7 154@7 151@7 150@8 152@8 154@8 148@8 145@8 144@9 135@9 134@9 297@9'
    status:
      message: OK
      code: 200
version: 1
