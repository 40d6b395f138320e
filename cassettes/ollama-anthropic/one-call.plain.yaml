metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:39281'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:39281/v1/messages
    headers:
      Host:
      - '127.0.0.1:39281'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      anthropic-version:
      - '2023-06-01'
      Content-Length:
      - '396'
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"How many units of part B-7 are in stock?"}]}],"tools":[{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","input_schema":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Sat, 02 Jan 2027 14:22:42 GMT'
      Content-Length:
      - '260'
    body:
      string: |+
        {"id":"msg_63ed1a6562724275636ace77","type":"message","role":"assistant","model":"stand-in","content":[{"type":"tool_use","id":"call_wa7vu736","name":"get_stock","input":{"sku":"B-7"}}],"stop_reason":"tool_use","usage":{"input_tokens":237,"output_tokens":10}}
    chunks: '260@10'
- request:
    method: POST
    uri: http://127.0.0.1:39281/v1/messages
    headers:
      Host:
      - '127.0.0.1:39281'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      anthropic-version:
      - '2023-06-01'
      Content-Length:
      - '639'
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"How many units of part B-7 are in stock?"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call_wa7vu736","name":"get_stock","input":{"sku":"B-7"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_wa7vu736","content":"42 units of B-7 are on shelf three"}]}],"tools":[{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","input_schema":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Sat, 02 Jan 2027 14:22:42 GMT'
      Content-Length:
      - '238'
    body:
      string: |+
        {"id":"msg_c1f94a6e491faa1d72e447e3","type":"message","role":"assistant","model":"stand-in","content":[{"type":"text","text":"There are 42 units of B-7 in stock."}],"stop_reason":"end_turn","usage":{"input_tokens":291,"output_tokens":7}}
    chunks: '238@8'
version: 1
