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
      - '459'
    body: '{"model":"stand-in-thinking","stream":true,"messages":[{"role":"user","content":"A part''s code is \"J-\" followed by three times four. Work out the code, then look up its stock."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"think":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:22:35 GMT'
    body:
      string: |+
        {"model":"stand-in-thinking","created_at":"2027-01-02T14:22:35.750501413Z","message":{"role":"assistant","content":"","thinking":"Three"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-02T14:22:35.750510029Z","message":{"role":"assistant","content":"","thinking":" times"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-02T14:22:35.750568368Z","message":{"role":"assistant","content":"","thinking":" four"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-02T14:22:35.750572576Z","message":{"role":"assistant","content":"","thinking":" is twelve"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-02T14:22:35.750598164Z","message":{"role":"assistant","content":"","thinking":", so the"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-02T14:22:35.750602712Z","message":{"role":"assistant","content":"","thinking":" code"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-02T14:22:35.750626006Z","message":{"role":"assistant","content":"","thinking":" is J"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-02T14:22:35.750629542Z","message":{"role":"assistant","content":"","thinking":"-12."},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-02T14:22:35.752211856Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_gzd3mybi","function":{"index":0,"name":"get_stock","arguments":{"sku":"J-12"}}}]},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-02T14:22:35.752779068Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":9522423,"load_duration":2075948,"prompt_eval_count":271,"prompt_eval_duration":204954,"eval_count":15,"eval_duration":5538281}
    chunks: '152@12 153@13 152@13 157@13 155@13 152@13 152@13 151@13 240@14 296@14'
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
      - '774'
    body: '{"model":"stand-in-thinking","stream":true,"messages":[{"role":"user","content":"A part''s code is \"J-\" followed by three times four. Work out the code, then look up its stock."},{"role":"assistant","content":"","thinking":"Three times four is twelve, so the code is J-12.","tool_calls":[{"id":"call_gzd3mybi","function":{"name":"get_stock","arguments":{"sku":"J-12"}}}]},{"role":"tool","content":"86 units of J-12 are in the cold store","tool_name":"get_stock","tool_call_id":"call_gzd3mybi"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"think":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:22:35 GMT'
    body:
      string: |+
        {"model":"stand-in-thinking","created_at":"2027-01-02T14:22:35.762785967Z","message":{"role":"assistant","content":"","thinking":"The tool"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-02T14:22:35.762894Z","message":{"role":"assistant","content":"","thinking":" counte"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-02T14:22:35.762965394Z","message":{"role":"assistant","content":"","thinking":"d 86"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-02T14:22:35.763056925Z","message":{"role":"assistant","content":"","thinking":", so"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-02T14:22:35.765811794Z","message":{"role":"assistant","content":"","thinking":" I can"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-02T14:22:35.765818807Z","message":{"role":"assistant","content":"","thinking":" answer"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-02T14:22:35.766260374Z","message":{"role":"assistant","content":"","thinking":"."},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-02T14:22:35.76626927Z","message":{"role":"assistant","content":"There are 86"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-02T14:22:35.76642898Z","message":{"role":"assistant","content":" units of J"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-02T14:22:35.766436564Z","message":{"role":"assistant","content":"-12"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-02T14:22:35.766473463Z","message":{"role":"assistant","content":"."},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-02T14:22:35.766478362Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":11237985,"load_duration":4787316,"prompt_eval_count":323,"prompt_eval_duration":1191952,"eval_count":13,"eval_duration":2270693}
    chunks: '155@9 151@9 151@9 151@10 153@12 154@12 148@12 144@12 143@13 136@13 134@13 298@13'
version: 1
