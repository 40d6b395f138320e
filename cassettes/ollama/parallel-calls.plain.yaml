metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-06'
      host: '127.0.0.1:33173'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:33173/api/chat
    headers:
      Host:
      - '127.0.0.1:33173'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '410'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"user","content":"How warm is it in Oslo and in Cairo? Look both up at the same time."}],"tools":[{"type":"function","function":{"name":"get_temperature","description":"Get the current temperature in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The city''s name alone, in English"}},"required":["city"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Wed, 06 Jan 2027 06:40:58 GMT'
      Content-Length:
      - '504'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:40:58.57364036Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_hjhpaqqr","function":{"index":0,"name":"get_temperature","arguments":{"city":"Oslo"}}},{"id":"call_rjuviqk4","function":{"index":1,"name":"get_temperature","arguments":{"city":"Cairo"}}}]},"done":true,"done_reason":"stop","total_duration":104969081,"load_duration":17940422,"prompt_eval_count":383,"prompt_eval_duration":19536994,"eval_count":23,"eval_duration":6063037}'
    chunks: '504@114'
- request:
    method: POST
    uri: http://127.0.0.1:33173/api/chat
    headers:
      Host:
      - '127.0.0.1:33173'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '871'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"user","content":"How warm is it in Oslo and in Cairo? Look both up at the same time."},{"role":"assistant","content":"","tool_calls":[{"id":"call_hjhpaqqr","function":{"name":"get_temperature","arguments":{"city":"Oslo"}}},{"id":"call_rjuviqk4","function":{"name":"get_temperature","arguments":{"city":"Cairo"}}}]},{"role":"tool","content":"14 degrees Celsius in Oslo","tool_name":"get_temperature","tool_call_id":"call_hjhpaqqr"},{"role":"tool","content":"31 degrees Celsius in Cairo","tool_name":"get_temperature","tool_call_id":"call_rjuviqk4"}],"tools":[{"type":"function","function":{"name":"get_temperature","description":"Get the current temperature in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The city''s name alone, in English"}},"required":["city"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Wed, 06 Jan 2027 06:40:58 GMT'
      Content-Length:
      - '332'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:40:58.696090928Z","message":{"role":"assistant","content":"It is 14 degrees in Oslo and 31 in Cairo."},"done":true,"done_reason":"stop","total_duration":77926597,"load_duration":11031101,"prompt_eval_count":600,"prompt_eval_duration":16783175,"eval_count":23,"eval_duration":28250224}'
    chunks: '332@99'
version: 1
