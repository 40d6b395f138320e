metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:36205'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:36205/api/chat
    headers:
      Host:
      - '127.0.0.1:36205'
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
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Sat, 02 Jan 2027 14:18:46 GMT'
      Content-Length:
      - '501'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:18:46.738790042Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_nmnsq3xg","function":{"index":0,"name":"get_temperature","arguments":{"city":"Oslo"}}},{"id":"call_dhpwyaex","function":{"index":1,"name":"get_temperature","arguments":{"city":"Cairo"}}}]},"done":true,"done_reason":"stop","total_duration":8723136,"load_duration":1463080,"prompt_eval_count":260,"prompt_eval_duration":3021027,"eval_count":14,"eval_duration":2730732}'
    chunks: '501@10'
    status:
      message: OK
      code: 200
- request:
    method: POST
    uri: http://127.0.0.1:36205/api/chat
    headers:
      Host:
      - '127.0.0.1:36205'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '871'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"user","content":"How warm is it in Oslo and in Cairo? Look both up at the same time."},{"role":"assistant","content":"","tool_calls":[{"id":"call_nmnsq3xg","function":{"name":"get_temperature","arguments":{"city":"Oslo"}}},{"id":"call_dhpwyaex","function":{"name":"get_temperature","arguments":{"city":"Cairo"}}}]},{"role":"tool","content":"14 degrees Celsius in Oslo","tool_name":"get_temperature","tool_call_id":"call_nmnsq3xg"},{"role":"tool","content":"31 degrees Celsius in Cairo","tool_name":"get_temperature","tool_call_id":"call_dhpwyaex"}],"tools":[{"type":"function","function":{"name":"get_temperature","description":"Get the current temperature in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The city''s name alone, in English"}},"required":["city"]}}}]}'
  response:
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Sat, 02 Jan 2027 14:18:46 GMT'
      Content-Length:
      - '327'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:18:46.748436066Z","message":{"role":"assistant","content":"It is 14 degrees in Oslo and 31 in Cairo."},"done":true,"done_reason":"stop","total_duration":6841692,"load_duration":1115329,"prompt_eval_count":398,"prompt_eval_duration":2636257,"eval_count":10,"eval_duration":868616}'
    chunks: '327@9'
    status:
      message: OK
      code: 200
version: 1
