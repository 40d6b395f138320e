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
      - '460'
    body: '{"model":"stand-in-thinking","stream":false,"messages":[{"role":"user","content":"A part''s code is \"J-\" followed by three times four. Work out the code, then look up its stock."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"think":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Wed, 06 Jan 2027 06:41:02 GMT'
      Content-Length:
      - '470'
    body:
      string: '{"model":"stand-in-thinking","created_at":"2027-01-06T06:41:02.670807137Z","message":{"role":"assistant","content":"","thinking":"Three times four is twelve, so the code is J-12.","tool_calls":[{"id":"call_djwpr9yl","function":{"index":0,"name":"get_stock","arguments":{"sku":"J-12"}}}]},"done":true,"done_reason":"stop","total_duration":259362091,"load_duration":15082687,"prompt_eval_count":406,"prompt_eval_duration":59376365,"eval_count":43,"eval_duration":49907352}'
    chunks: '470@280'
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
      - '775'
    body: '{"model":"stand-in-thinking","stream":false,"messages":[{"role":"user","content":"A part''s code is \"J-\" followed by three times four. Work out the code, then look up its stock."},{"role":"assistant","content":"","thinking":"Three times four is twelve, so the code is J-12.","tool_calls":[{"id":"call_djwpr9yl","function":{"name":"get_stock","arguments":{"sku":"J-12"}}}]},{"role":"tool","content":"86 units of J-12 are in the cold store","tool_name":"get_stock","tool_call_id":"call_djwpr9yl"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"think":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Wed, 06 Jan 2027 06:41:03 GMT'
      Content-Length:
      - '379'
    body:
      string: '{"model":"stand-in-thinking","created_at":"2027-01-06T06:41:03.025481714Z","message":{"role":"assistant","content":"There are 86 units of J-12.","thinking":"The tool counted 86, so I can answer."},"done":true,"done_reason":"stop","total_duration":321775563,"load_duration":30964807,"prompt_eval_count":514,"prompt_eval_duration":80353729,"eval_count":43,"eval_duration":95637447}'
    chunks: '379@332'
version: 1
