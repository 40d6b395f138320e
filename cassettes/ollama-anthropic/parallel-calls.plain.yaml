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
      - '424'
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"How warm is it in Oslo and in Cairo? Look both up at the same time."}]}],"tools":[{"name":"get_temperature","description":"Get the current temperature in one city.","input_schema":{"type":"object","properties":{"city":{"type":"string","description":"The city''s name alone, in English"}},"required":["city"]}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:42:00 GMT'
      Content-Length:
      - '359'
    body:
      string: |+
        {"id":"msg_49575053f8563c67c3a34f88","type":"message","role":"assistant","model":"stand-in","content":[{"type":"tool_use","id":"call_wu9d2ude","name":"get_temperature","input":{"city":"Oslo"}},{"type":"tool_use","id":"call_0pgqv0at","name":"get_temperature","input":{"city":"Cairo"}}],"stop_reason":"tool_use","usage":{"input_tokens":383,"output_tokens":23}}
    chunks: '359@93'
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
      - '851'
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"How warm is it in Oslo and in Cairo? Look both up at the same time."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call_wu9d2ude","name":"get_temperature","input":{"city":"Oslo"}},{"type":"tool_use","id":"call_0pgqv0at","name":"get_temperature","input":{"city":"Cairo"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_wu9d2ude","content":"14 degrees Celsius in Oslo"},{"type":"tool_result","tool_use_id":"call_0pgqv0at","content":"31 degrees Celsius in Cairo"}]}],"tools":[{"name":"get_temperature","description":"Get the current temperature in one city.","input_schema":{"type":"object","properties":{"city":{"type":"string","description":"The city''s name alone, in English"}},"required":["city"]}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:42:00 GMT'
      Content-Length:
      - '245'
    body:
      string: |+
        {"id":"msg_6c34cfd5c640ad986d7e34ea","type":"message","role":"assistant","model":"stand-in","content":[{"type":"text","text":"It is 14 degrees in Oslo and 31 in Cairo."}],"stop_reason":"end_turn","usage":{"input_tokens":600,"output_tokens":23}}
    chunks: '245@121'
version: 1
