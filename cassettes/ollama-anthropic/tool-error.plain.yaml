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
      - '432'
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"Find the stock of part H-1. If the tool reports an error, follow its advice."}]}],"tools":[{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","input_schema":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Sat, 02 Jan 2027 14:22:43 GMT'
      Content-Length:
      - '259'
    body:
      string: |+
        {"id":"msg_74a80700f6f91cd8ffb01927","type":"message","role":"assistant","model":"stand-in","content":[{"type":"tool_use","id":"call_g1ywczj6","name":"get_stock","input":{"sku":"H-1"}}],"stop_reason":"tool_use","usage":{"input_tokens":267,"output_tokens":7}}
    chunks: '259@12'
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
      - '722'
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"Find the stock of part H-1. If the tool reports an error, follow its advice."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call_g1ywczj6","name":"get_stock","input":{"sku":"H-1"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_g1ywczj6","content":"H-1 has been renamed, so call this tool again with the code H-100","is_error":true}]}],"tools":[{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","input_schema":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Sat, 02 Jan 2027 14:22:43 GMT'
      Content-Length:
      - '261'
    body:
      string: |+
        {"id":"msg_a2475b5699d7ce57c1b32678","type":"message","role":"assistant","model":"stand-in","content":[{"type":"tool_use","id":"call_iw2ro9fo","name":"get_stock","input":{"sku":"H-100"}}],"stop_reason":"tool_use","usage":{"input_tokens":354,"output_tokens":7}}
    chunks: '261@9'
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
      - '970'
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"Find the stock of part H-1. If the tool reports an error, follow its advice."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call_g1ywczj6","name":"get_stock","input":{"sku":"H-1"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_g1ywczj6","content":"H-1 has been renamed, so call this tool again with the code H-100","is_error":true}]},{"role":"assistant","content":[{"type":"tool_use","id":"call_iw2ro9fo","name":"get_stock","input":{"sku":"H-100"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_iw2ro9fo","content":"55 units of H-100 are in the basement"}]}],"tools":[{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","input_schema":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Sat, 02 Jan 2027 14:22:43 GMT'
      Content-Length:
      - '248'
    body:
      string: |+
        {"id":"msg_019fdc66783a6403f00e3ee7","type":"message","role":"assistant","model":"stand-in","content":[{"type":"text","text":"H-1 is now H-100, and 55 units are in stock."}],"stop_reason":"end_turn","usage":{"input_tokens":408,"output_tokens":10}}
    chunks: '248@15'
version: 1
