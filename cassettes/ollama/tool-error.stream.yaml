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
      - '417'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Wed, 06 Jan 2027 06:40:56 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:40:56.318580322Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_vdy2jcz6","function":{"index":0,"name":"get_stock","arguments":{"sku":"H-1"}}}]},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:56.336787472Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":109158192,"load_duration":9306898,"prompt_eval_count":393,"prompt_eval_duration":530912,"eval_count":19,"eval_duration":70134569}
    chunks: '230@115 290@130'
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
      - '696'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."},{"role":"assistant","content":"","tool_calls":[{"id":"call_vdy2jcz6","function":{"name":"get_stock","arguments":{"sku":"H-1"}}}]},{"role":"tool","content":"H-1 has been renamed, so call this tool again with the code H-100","tool_name":"get_stock","tool_call_id":"call_vdy2jcz6"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Wed, 06 Jan 2027 06:40:56 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:40:56.485477927Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_gbiv80g0","function":{"index":0,"name":"get_stock","arguments":{"sku":"H-100"}}}]},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:56.48611032Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":115731982,"load_duration":25922723,"prompt_eval_count":529,"prompt_eval_duration":2735442,"eval_count":25,"eval_duration":28667877}
    chunks: '232@136 291@136'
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
      - '949'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."},{"role":"assistant","content":"","tool_calls":[{"id":"call_vdy2jcz6","function":{"name":"get_stock","arguments":{"sku":"H-1"}}}]},{"role":"tool","content":"H-1 has been renamed, so call this tool again with the code H-100","tool_name":"get_stock","tool_call_id":"call_vdy2jcz6"},{"role":"assistant","content":"","tool_calls":[{"id":"call_gbiv80g0","function":{"name":"get_stock","arguments":{"sku":"H-100"}}}]},{"role":"tool","content":"55 units of H-100 are in the basement","tool_name":"get_stock","tool_call_id":"call_gbiv80g0"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Wed, 06 Jan 2027 06:40:56 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:40:56.666059001Z","message":{"role":"assistant","content":"H-1"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:56.666076537Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:56.666197367Z","message":{"role":"assistant","content":"i"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:56.666200832Z","message":{"role":"assistant","content":"s"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:56.666224538Z","message":{"role":"assistant","content":" now"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:56.666227412Z","message":{"role":"assistant","content":" H-10"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:56.666249395Z","message":{"role":"assistant","content":"0"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:56.666255294Z","message":{"role":"assistant","content":","},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:56.666276665Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:56.66627952Z","message":{"role":"assistant","content":"a"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:56.666301472Z","message":{"role":"assistant","content":"n"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:56.666304197Z","message":{"role":"assistant","content":"d"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:56.666327642Z","message":{"role":"assistant","content":" 55"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:56.666330436Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:56.666351878Z","message":{"role":"assistant","content":"u"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:56.666354452Z","message":{"role":"assistant","content":"n"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:56.666375823Z","message":{"role":"assistant","content":"i"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:56.666381762Z","message":{"role":"assistant","content":"t"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:56.666441171Z","message":{"role":"assistant","content":"s"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:56.66644696Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:56.666469663Z","message":{"role":"assistant","content":"a"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:56.666472558Z","message":{"role":"assistant","content":"r"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:56.666491326Z","message":{"role":"assistant","content":"e"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:56.66649429Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:56.666511836Z","message":{"role":"assistant","content":"i"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:56.666514831Z","message":{"role":"assistant","content":"n"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:56.666530514Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:56.666533018Z","message":{"role":"assistant","content":"s"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:56.666548621Z","message":{"role":"assistant","content":"t"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:56.666551095Z","message":{"role":"assistant","content":"o"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:56.666567409Z","message":{"role":"assistant","content":"c"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:56.666569993Z","message":{"role":"assistant","content":"k"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:56.666586207Z","message":{"role":"assistant","content":"."},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:56.666591025Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":150524492,"load_duration":26366516,"prompt_eval_count":639,"prompt_eval_duration":39645862,"eval_count":34,"eval_duration":52275659}
    chunks: '127@157 125@158 125@158 125@158 128@158 129@158 125@158 125@158 125@158 124@158 125@158 125@158 127@158 125@158 125@158 125@158 125@158 125@158 125@158 124@158 125@158 125@159 125@173 124@174 125@174 125@174 125@174 125@174 125@174 125@174 125@174 125@174 125@174 293@174'
version: 1
