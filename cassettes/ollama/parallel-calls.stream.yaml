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
      - 'Wed, 06 Jan 2027 06:40:58 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:40:58.933942284Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_4s16grcg","function":{"index":0,"name":"get_temperature","arguments":{"city":"Oslo"}}},{"id":"call_owjy3h6o","function":{"index":1,"name":"get_temperature","arguments":{"city":"Cairo"}}}]},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:58.934029785Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":145095100,"load_duration":8229901,"prompt_eval_count":383,"prompt_eval_duration":538634,"eval_count":23,"eval_duration":59343577}
    chunks: '338@161 290@162'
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
      - '870'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"How warm is it in Oslo and in Cairo? Look both up at the same time."},{"role":"assistant","content":"","tool_calls":[{"id":"call_4s16grcg","function":{"name":"get_temperature","arguments":{"city":"Oslo"}}},{"id":"call_owjy3h6o","function":{"name":"get_temperature","arguments":{"city":"Cairo"}}}]},{"role":"tool","content":"14 degrees Celsius in Oslo","tool_name":"get_temperature","tool_call_id":"call_4s16grcg"},{"role":"tool","content":"31 degrees Celsius in Cairo","tool_name":"get_temperature","tool_call_id":"call_owjy3h6o"}],"tools":[{"type":"function","function":{"name":"get_temperature","description":"Get the current temperature in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The city''s name alone, in English"}},"required":["city"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Wed, 06 Jan 2027 06:40:59 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:40:59.037309595Z","message":{"role":"assistant","content":"I"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:59.041469112Z","message":{"role":"assistant","content":"t"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:59.041490404Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:59.041575211Z","message":{"role":"assistant","content":"i"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:59.041578936Z","message":{"role":"assistant","content":"s"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:59.041602922Z","message":{"role":"assistant","content":" 14"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:59.041606057Z","message":{"role":"assistant","content":" degree"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:59.041632957Z","message":{"role":"assistant","content":"s"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:59.041635751Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:59.041658465Z","message":{"role":"assistant","content":"i"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:59.041661449Z","message":{"role":"assistant","content":"n"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:59.041686857Z","message":{"role":"assistant","content":" Oslo"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:59.041694729Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:59.054003687Z","message":{"role":"assistant","content":"a"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:59.054034784Z","message":{"role":"assistant","content":"n"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:59.054172329Z","message":{"role":"assistant","content":"d"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:59.054180231Z","message":{"role":"assistant","content":" 31"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:59.054202744Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:59.05426664Z","message":{"role":"assistant","content":"i"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:59.05428698Z","message":{"role":"assistant","content":"n"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:59.054290385Z","message":{"role":"assistant","content":" Cairo"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:59.054319018Z","message":{"role":"assistant","content":"."},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:59.054324035Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":90308594,"load_duration":10693097,"prompt_eval_count":600,"prompt_eval_duration":38427133,"eval_count":23,"eval_duration":2703712}
    chunks: '125@98 125@109 125@110 125@110 125@110 127@110 131@110 125@110 125@110 125@110 125@110 129@110 125@110 125@122 125@122 125@122 127@122 125@122 124@122 124@123 130@123 125@123 291@123'
version: 1
