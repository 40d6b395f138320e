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
      - '409'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"How warm is it in Oslo and in Cairo? Look both up at the same time."}],"tools":[{"type":"function","function":{"name":"get_temperature","description":"Get the current temperature in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The city''s name alone, in English"}},"required":["city"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:22:34 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.490000785Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_kulyafla","function":{"index":0,"name":"get_temperature","arguments":{"city":"Oslo"}}},{"id":"call_i448tgu3","function":{"index":1,"name":"get_temperature","arguments":{"city":"Cairo"}}}]},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.490205929Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":5225606,"load_duration":1582944,"prompt_eval_count":260,"prompt_eval_duration":258825,"eval_count":14,"eval_duration":1211056}
    chunks: '338@10 287@10'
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
      - '870'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"How warm is it in Oslo and in Cairo? Look both up at the same time."},{"role":"assistant","content":"","tool_calls":[{"id":"call_kulyafla","function":{"name":"get_temperature","arguments":{"city":"Oslo"}}},{"id":"call_i448tgu3","function":{"name":"get_temperature","arguments":{"city":"Cairo"}}}]},{"role":"tool","content":"14 degrees Celsius in Oslo","tool_name":"get_temperature","tool_call_id":"call_kulyafla"},{"role":"tool","content":"31 degrees Celsius in Cairo","tool_name":"get_temperature","tool_call_id":"call_i448tgu3"}],"tools":[{"type":"function","function":{"name":"get_temperature","description":"Get the current temperature in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The city''s name alone, in English"}},"required":["city"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:22:34 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.517562719Z","message":{"role":"assistant","content":"It is"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.51757383Z","message":{"role":"assistant","content":" 14"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.518952471Z","message":{"role":"assistant","content":" degree"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.518959254Z","message":{"role":"assistant","content":"s in"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.519213861Z","message":{"role":"assistant","content":" Oslo"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.519219211Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.519248105Z","message":{"role":"assistant","content":" 31"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.519251862Z","message":{"role":"assistant","content":" in Cairo"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.5192775Z","message":{"role":"assistant","content":"."},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.519283922Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":23443281,"load_duration":8234751,"prompt_eval_count":398,"prompt_eval_duration":8782736,"eval_count":10,"eval_duration":1299223}
    chunks: '129@23 126@24 131@24 128@25 129@25 128@25 127@25 133@25 123@25 289@25'
version: 1
