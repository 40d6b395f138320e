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
      - 'Sat, 02 Jan 2027 14:22:34 GMT'
      Content-Length:
      - '502'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:34.448053712Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_vpd68yd6","function":{"index":0,"name":"get_temperature","arguments":{"city":"Oslo"}}},{"id":"call_126gj5qk","function":{"index":1,"name":"get_temperature","arguments":{"city":"Cairo"}}}]},"done":true,"done_reason":"stop","total_duration":13926039,"load_duration":1526669,"prompt_eval_count":260,"prompt_eval_duration":5730952,"eval_count":14,"eval_duration":1210015}'
    chunks: '502@16'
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
      - '871'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"user","content":"How warm is it in Oslo and in Cairo? Look both up at the same time."},{"role":"assistant","content":"","tool_calls":[{"id":"call_vpd68yd6","function":{"name":"get_temperature","arguments":{"city":"Oslo"}}},{"id":"call_126gj5qk","function":{"name":"get_temperature","arguments":{"city":"Cairo"}}}]},{"role":"tool","content":"14 degrees Celsius in Oslo","tool_name":"get_temperature","tool_call_id":"call_vpd68yd6"},{"role":"tool","content":"31 degrees Celsius in Cairo","tool_name":"get_temperature","tool_call_id":"call_126gj5qk"}],"tools":[{"type":"function","function":{"name":"get_temperature","description":"Get the current temperature in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The city''s name alone, in English"}},"required":["city"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Sat, 02 Jan 2027 14:22:34 GMT'
      Content-Length:
      - '329'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:34.468171235Z","message":{"role":"assistant","content":"It is 14 degrees in Oslo and 31 in Cairo."},"done":true,"done_reason":"stop","total_duration":14569384,"load_duration":1783771,"prompt_eval_count":398,"prompt_eval_duration":3765732,"eval_count":10,"eval_duration":3248712}'
    chunks: '329@19'
version: 1
