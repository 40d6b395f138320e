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
      - '417'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}]}'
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
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.205883088Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_unise435","function":{"index":0,"name":"get_stock","arguments":{"sku":"H-1"}}}]},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.20625241Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":7575816,"load_duration":2777962,"prompt_eval_count":267,"prompt_eval_duration":203100,"eval_count":7,"eval_duration":2263950}
    chunks: '230@10 285@10'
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
      - '696'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."},{"role":"assistant","content":"","tool_calls":[{"id":"call_unise435","function":{"name":"get_stock","arguments":{"sku":"H-1"}}}]},{"role":"tool","content":"H-1 has been renamed, so call this tool again with the code H-100","tool_name":"get_stock","tool_call_id":"call_unise435"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}]}'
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
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.225662669Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_3xlzpbqh","function":{"index":0,"name":"get_stock","arguments":{"sku":"H-100"}}}]},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.226125906Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":15537106,"load_duration":3050112,"prompt_eval_count":354,"prompt_eval_duration":1875702,"eval_count":7,"eval_duration":6776671}
    chunks: '232@18 288@18'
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
      - '949'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."},{"role":"assistant","content":"","tool_calls":[{"id":"call_unise435","function":{"name":"get_stock","arguments":{"sku":"H-1"}}}]},{"role":"tool","content":"H-1 has been renamed, so call this tool again with the code H-100","tool_name":"get_stock","tool_call_id":"call_unise435"},{"role":"assistant","content":"","tool_calls":[{"id":"call_3xlzpbqh","function":{"name":"get_stock","arguments":{"sku":"H-100"}}}]},{"role":"tool","content":"55 units of H-100 are in the basement","tool_name":"get_stock","tool_call_id":"call_3xlzpbqh"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}]}'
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
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.243125551Z","message":{"role":"assistant","content":"H"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.24313559Z","message":{"role":"assistant","content":"-1"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.243364027Z","message":{"role":"assistant","content":" is now"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.243369638Z","message":{"role":"assistant","content":" H"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.243403601Z","message":{"role":"assistant","content":"-100"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.24340796Z","message":{"role":"assistant","content":", and 55"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.248440514Z","message":{"role":"assistant","content":" units are"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.249574277Z","message":{"role":"assistant","content":" in stock"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.250689756Z","message":{"role":"assistant","content":"."},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.251302573Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":18977288,"load_duration":3749261,"prompt_eval_count":408,"prompt_eval_duration":1366078,"eval_count":10,"eval_duration":10448306}
    chunks: '125@16 125@16 131@16 126@16 128@16 131@16 134@18 133@20 125@21 290@21'
version: 1
