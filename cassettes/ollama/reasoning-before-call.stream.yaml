metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-06'
      host: '127.0.0.1:33173'
      model: stand-in-thinking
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
      - '459'
    body: '{"model":"stand-in-thinking","stream":true,"messages":[{"role":"user","content":"A part''s code is \"J-\" followed by three times four. Work out the code, then look up its stock."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"think":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Wed, 06 Jan 2027 06:41:03 GMT'
    body:
      string: |+
        {"model":"stand-in-thinking","created_at":"2027-01-06T06:41:03.266539565Z","message":{"role":"assistant","content":"","thinking":"Three"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-06T06:41:03.26654977Z","message":{"role":"assistant","content":"","thinking":" times"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-06T06:41:03.266690791Z","message":{"role":"assistant","content":"","thinking":" four"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-06T06:41:03.266700906Z","message":{"role":"assistant","content":"","thinking":" i"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-06T06:41:03.287130442Z","message":{"role":"assistant","content":"","thinking":"s"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-06T06:41:03.316736632Z","message":{"role":"assistant","content":"","thinking":" twelve"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-06T06:41:03.316775119Z","message":{"role":"assistant","content":"","thinking":","},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-06T06:41:03.316897232Z","message":{"role":"assistant","content":"","thinking":" s"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-06T06:41:03.316903721Z","message":{"role":"assistant","content":"","thinking":"o"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-06T06:41:03.316940076Z","message":{"role":"assistant","content":"","thinking":" t"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-06T06:41:03.316945003Z","message":{"role":"assistant","content":"","thinking":"h"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-06T06:41:03.31697652Z","message":{"role":"assistant","content":"","thinking":"e"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-06T06:41:03.316982158Z","message":{"role":"assistant","content":"","thinking":" code"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-06T06:41:03.317018232Z","message":{"role":"assistant","content":"","thinking":" i"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-06T06:41:03.317033685Z","message":{"role":"assistant","content":"","thinking":"s"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-06T06:41:03.317072143Z","message":{"role":"assistant","content":"","thinking":" J-12"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-06T06:41:03.325783542Z","message":{"role":"assistant","content":"","thinking":"."},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-06T06:41:03.375756765Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_v9txc7xa","function":{"index":0,"name":"get_stock","arguments":{"sku":"J-12"}}}]},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-06T06:41:03.375789945Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":185425884,"load_duration":20058863,"prompt_eval_count":406,"prompt_eval_duration":677010,"eval_count":43,"eval_duration":110683981}
    chunks: '152@127 152@127 152@127 149@142 148@143 154@171 148@172 149@172 148@172 149@172 148@172 147@172 152@172 149@172 148@172 152@172 148@183 240@230 301@232'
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
      - '774'
    body: '{"model":"stand-in-thinking","stream":true,"messages":[{"role":"user","content":"A part''s code is \"J-\" followed by three times four. Work out the code, then look up its stock."},{"role":"assistant","content":"","thinking":"Three times four is twelve, so the code is J-12.","tool_calls":[{"id":"call_v9txc7xa","function":{"name":"get_stock","arguments":{"sku":"J-12"}}}]},{"role":"tool","content":"86 units of J-12 are in the cold store","tool_name":"get_stock","tool_call_id":"call_v9txc7xa"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"think":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Wed, 06 Jan 2027 06:41:03 GMT'
    body:
      string: |+
        {"model":"stand-in-thinking","created_at":"2027-01-06T06:41:03.543347645Z","message":{"role":"assistant","content":"","thinking":"T"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-06T06:41:03.543375847Z","message":{"role":"assistant","content":"","thinking":"h"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-06T06:41:03.566568787Z","message":{"role":"assistant","content":"","thinking":"e"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-06T06:41:03.566593133Z","message":{"role":"assistant","content":"","thinking":" tool"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-06T06:41:03.566647835Z","message":{"role":"assistant","content":"","thinking":" counte"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-06T06:41:03.566653884Z","message":{"role":"assistant","content":"","thinking":"d"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-06T06:41:03.566689186Z","message":{"role":"assistant","content":"","thinking":" 86,"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-06T06:41:03.566704409Z","message":{"role":"assistant","content":"","thinking":" s"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-06T06:41:03.566734164Z","message":{"role":"assistant","content":"","thinking":"o"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-06T06:41:03.566749156Z","message":{"role":"assistant","content":"","thinking":" I"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-06T06:41:03.566779311Z","message":{"role":"assistant","content":"","thinking":" can"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-06T06:41:03.638923098Z","message":{"role":"assistant","content":"","thinking":" answer"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-06T06:41:03.638954766Z","message":{"role":"assistant","content":"","thinking":"."},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-06T06:41:03.639114915Z","message":{"role":"assistant","content":"T"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-06T06:41:03.639121935Z","message":{"role":"assistant","content":"h"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-06T06:41:03.639155225Z","message":{"role":"assistant","content":"e"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-06T06:41:03.639160202Z","message":{"role":"assistant","content":"r"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-06T06:41:03.639187483Z","message":{"role":"assistant","content":"e"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-06T06:41:03.63919241Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-06T06:41:03.642742989Z","message":{"role":"assistant","content":"a"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-06T06:41:03.658156229Z","message":{"role":"assistant","content":"r"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-06T06:41:03.682398785Z","message":{"role":"assistant","content":"e"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-06T06:41:03.682732854Z","message":{"role":"assistant","content":" 86"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-06T06:41:03.682751612Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-06T06:41:03.683005601Z","message":{"role":"assistant","content":"u"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-06T06:41:03.683012491Z","message":{"role":"assistant","content":"n"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-06T06:41:03.683098319Z","message":{"role":"assistant","content":"i"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-06T06:41:03.683103377Z","message":{"role":"assistant","content":"t"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-06T06:41:03.683182325Z","message":{"role":"assistant","content":"s"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-06T06:41:03.683187422Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-06T06:41:03.690806181Z","message":{"role":"assistant","content":"o"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-06T06:41:03.706260053Z","message":{"role":"assistant","content":"f"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-06T06:41:03.727531575Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-06T06:41:03.728554932Z","message":{"role":"assistant","content":"J"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-06T06:41:03.728565248Z","message":{"role":"assistant","content":"-"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-06T06:41:03.728624336Z","message":{"role":"assistant","content":"1"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-06T06:41:03.728630735Z","message":{"role":"assistant","content":"2"},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-06T06:41:03.728656324Z","message":{"role":"assistant","content":"."},"done":false}
        {"model":"stand-in-thinking","created_at":"2027-01-06T06:41:03.728667861Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":308557137,"load_duration":25179764,"prompt_eval_count":514,"prompt_eval_duration":65540243,"eval_count":43,"eval_duration":168515449}
    chunks: '148@170 148@190 148@191 152@191 154@191 148@191 151@191 149@191 148@191 149@191 151@191 154@265 148@265 134@266 134@266 134@266 134@266 134@266 133@266 134@266 134@281 134@298 136@298 134@299 134@299 134@299 134@299 134@299 134@299 134@299 134@314 134@329 134@344 134@344 134@344 134@345 134@345 134@345 303@345'
version: 1
