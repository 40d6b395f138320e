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
      - '429'
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"Can you count the stock of part G-4 for me?"}]}],"tools":[{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","input_schema":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}],"tool_choice":{"type":"none"},"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:42:02 GMT'
      Content-Length:
      - '260'
    body:
      string: |+
        {"id":"msg_f66f12f8932b49923a2aee2d","type":"message","role":"assistant","model":"stand-in","content":[{"type":"tool_use","id":"call_8dr6panl","name":"get_stock","input":{"sku":"G-4"}}],"stop_reason":"tool_use","usage":{"input_tokens":362,"output_tokens":19}}
    chunks: '260@59'
version: 1
