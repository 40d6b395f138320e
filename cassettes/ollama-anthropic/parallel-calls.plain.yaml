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
      - 'Sat, 02 Jan 2027 14:22:42 GMT'
      Content-Length:
      - '359'
    body:
      string: |+
        {"id":"msg_c63d1e5d4e1380c8732875fb","type":"message","role":"assistant","model":"stand-in","content":[{"type":"tool_use","id":"call_u0v9pm6j","name":"get_temperature","input":{"city":"Oslo"}},{"type":"tool_use","id":"call_apyn0w7b","name":"get_temperature","input":{"city":"Cairo"}}],"stop_reason":"tool_use","usage":{"input_tokens":260,"output_tokens":14}}
    chunks: '359@11'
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
      - '851'
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"How warm is it in Oslo and in Cairo? Look both up at the same time."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call_u0v9pm6j","name":"get_temperature","input":{"city":"Oslo"}},{"type":"tool_use","id":"call_apyn0w7b","name":"get_temperature","input":{"city":"Cairo"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_u0v9pm6j","content":"14 degrees Celsius in Oslo"},{"type":"tool_result","tool_use_id":"call_apyn0w7b","content":"31 degrees Celsius in Cairo"}]}],"tools":[{"name":"get_temperature","description":"Get the current temperature in one city.","input_schema":{"type":"object","properties":{"city":{"type":"string","description":"The city''s name alone, in English"}},"required":["city"]}}],"stream":false}'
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
      - '245'
    body:
      string: |+
        {"id":"msg_cca480d8db148775717d9fa5","type":"message","role":"assistant","model":"stand-in","content":[{"type":"text","text":"It is 14 degrees in Oslo and 31 in Cairo."}],"stop_reason":"end_turn","usage":{"input_tokens":398,"output_tokens":10}}
    chunks: '245@10'
version: 1
