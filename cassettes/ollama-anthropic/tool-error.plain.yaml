metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-06'
      host: '127.0.0.1:40827'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:40827/v1/messages
    headers:
      Host:
      - '127.0.0.1:40827'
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
      - 'Wed, 06 Jan 2027 06:41:58 GMT'
      Content-Length:
      - '260'
    body:
      string: |+
        {"id":"msg_dcaabe34c9b68e4428b3690b","type":"message","role":"assistant","model":"stand-in","content":[{"type":"tool_use","id":"call_tw9y4inu","name":"get_stock","input":{"sku":"H-1"}}],"stop_reason":"tool_use","usage":{"input_tokens":393,"output_tokens":19}}
    chunks: '260@78'
- request:
    method: POST
    uri: http://127.0.0.1:40827/v1/messages
    headers:
      Host:
      - '127.0.0.1:40827'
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
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"Find the stock of part H-1. If the tool reports an error, follow its advice."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call_tw9y4inu","name":"get_stock","input":{"sku":"H-1"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_tw9y4inu","content":"H-1 has been renamed, so call this tool again with the code H-100","is_error":true}]}],"tools":[{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","input_schema":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:41:58 GMT'
      Content-Length:
      - '262'
    body:
      string: |+
        {"id":"msg_b274914b10314f5c6b610bd0","type":"message","role":"assistant","model":"stand-in","content":[{"type":"tool_use","id":"call_b66o3hqf","name":"get_stock","input":{"sku":"H-100"}}],"stop_reason":"tool_use","usage":{"input_tokens":529,"output_tokens":25}}
    chunks: '262@86'
- request:
    method: POST
    uri: http://127.0.0.1:40827/v1/messages
    headers:
      Host:
      - '127.0.0.1:40827'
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
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"Find the stock of part H-1. If the tool reports an error, follow its advice."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call_tw9y4inu","name":"get_stock","input":{"sku":"H-1"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_tw9y4inu","content":"H-1 has been renamed, so call this tool again with the code H-100","is_error":true}]},{"role":"assistant","content":[{"type":"tool_use","id":"call_b66o3hqf","name":"get_stock","input":{"sku":"H-100"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_b66o3hqf","content":"55 units of H-100 are in the basement"}]}],"tools":[{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","input_schema":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:41:58 GMT'
      Content-Length:
      - '248'
    body:
      string: |+
        {"id":"msg_9724b81722e48c7e67c80f94","type":"message","role":"assistant","model":"stand-in","content":[{"type":"text","text":"H-1 is now H-100, and 55 units are in stock."}],"stop_reason":"end_turn","usage":{"input_tokens":639,"output_tokens":34}}
    chunks: '248@93'
version: 1
