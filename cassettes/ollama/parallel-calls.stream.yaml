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
      - '409'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"How warm is it in Oslo and in Cairo? Look both up at the same time."}],"tools":[{"type":"function","function":{"name":"get_temperature","description":"Get the current temperature in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The city''s name alone, in English"}},"required":["city"]}}}]}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:46 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.763402182Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_01aayloz","function":{"index":0,"name":"get_temperature","arguments":{"city":"Oslo"}}},{"id":"call_xf5cgxyt","function":{"index":1,"name":"get_temperature","arguments":{"city":"Cairo"}}}]},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.763419515Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":9119558,"load_duration":1889969,"prompt_eval_count":260,"prompt_eval_duration":1070805,"eval_count":14,"eval_duration":3032419}
    chunks: '338@11 288@11'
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
      - '870'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"How warm is it in Oslo and in Cairo? Look both up at the same time."},{"role":"assistant","content":"","tool_calls":[{"id":"call_01aayloz","function":{"name":"get_temperature","arguments":{"city":"Oslo"}}},{"id":"call_xf5cgxyt","function":{"name":"get_temperature","arguments":{"city":"Cairo"}}}]},{"role":"tool","content":"14 degrees Celsius in Oslo","tool_name":"get_temperature","tool_call_id":"call_01aayloz"},{"role":"tool","content":"31 degrees Celsius in Cairo","tool_name":"get_temperature","tool_call_id":"call_xf5cgxyt"}],"tools":[{"type":"function","function":{"name":"get_temperature","description":"Get the current temperature in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The city''s name alone, in English"}},"required":["city"]}}}]}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:46 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.774460932Z","message":{"role":"assistant","content":"It is"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.775363111Z","message":{"role":"assistant","content":" 14"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.776525959Z","message":{"role":"assistant","content":" degree"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.776817174Z","message":{"role":"assistant","content":"s in"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.777103891Z","message":{"role":"assistant","content":" Oslo"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.777379306Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.777446953Z","message":{"role":"assistant","content":" 31"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.777767023Z","message":{"role":"assistant","content":" in Cairo"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.777862942Z","message":{"role":"assistant","content":"."},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.777974221Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":9172307,"load_duration":1128564,"prompt_eval_count":398,"prompt_eval_duration":3171419,"eval_count":10,"eval_duration":1889479}
    chunks: '129@9 127@10 131@10 128@11 129@11 128@11 127@11 133@12 125@12 288@12'
    status:
      message: OK
      code: 200
version: 1
