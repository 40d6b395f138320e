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
      - 'Sat, 02 Jan 2027 14:22:35 GMT'
      Content-Length:
      - '392'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:35.153579592Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_bq81g2p8","function":{"index":0,"name":"get_stock","arguments":{"sku":"H-1"}}}]},"done":true,"done_reason":"stop","total_duration":13655662,"load_duration":1333296,"prompt_eval_count":267,"prompt_eval_duration":8463379,"eval_count":7,"eval_duration":561672}'
    chunks: '392@19'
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
      - '697'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."},{"role":"assistant","content":"","tool_calls":[{"id":"call_bq81g2p8","function":{"name":"get_stock","arguments":{"sku":"H-1"}}}]},{"role":"tool","content":"H-1 has been renamed, so call this tool again with the code H-100","tool_name":"get_stock","tool_call_id":"call_bq81g2p8"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}]}'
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
      - '394'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:35.172713974Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_8jsdfs4i","function":{"index":0,"name":"get_stock","arguments":{"sku":"H-100"}}}]},"done":true,"done_reason":"stop","total_duration":16774192,"load_duration":5265139,"prompt_eval_count":354,"prompt_eval_duration":2440570,"eval_count":7,"eval_duration":686263}'
    chunks: '394@18'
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
      - '950'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."},{"role":"assistant","content":"","tool_calls":[{"id":"call_bq81g2p8","function":{"name":"get_stock","arguments":{"sku":"H-1"}}}]},{"role":"tool","content":"H-1 has been renamed, so call this tool again with the code H-100","tool_name":"get_stock","tool_call_id":"call_bq81g2p8"},{"role":"assistant","content":"","tool_calls":[{"id":"call_8jsdfs4i","function":{"name":"get_stock","arguments":{"sku":"H-100"}}}]},{"role":"tool","content":"55 units of H-100 are in the basement","tool_name":"get_stock","tool_call_id":"call_8jsdfs4i"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}]}'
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
      - '331'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:35.185388188Z","message":{"role":"assistant","content":"H-1 is now H-100, and 55 units are in stock."},"done":true,"done_reason":"stop","total_duration":9729831,"load_duration":1457690,"prompt_eval_count":408,"prompt_eval_duration":1217169,"eval_count":10,"eval_duration":5262006}'
    chunks: '331@12'
version: 1
