metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-06'
      host: '127.0.0.1:45067'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:45067/api/generate
    headers:
      Host:
      - '127.0.0.1:45067'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '235'
    body: '{"model":"stand-in","stream":false,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>user\nMy cat is called Biscuit. Please just acknowledge that.<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Wed, 06 Jan 2027 06:42:10 GMT'
      Content-Length:
      - '287'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:42:10.555178567Z","response":"Understood, I will remember it.","done":true,"done_reason":"stop","total_duration":27683882,"load_duration":2456866,"prompt_eval_count":61,"prompt_eval_duration":635849,"eval_count":11,"eval_duration":1076625}'
    chunks: '287@44'
- request:
    method: POST
    uri: http://127.0.0.1:45067/api/generate
    headers:
      Host:
      - '127.0.0.1:45067'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '358'
    body: '{"model":"stand-in","stream":false,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>user\nMy cat is called Biscuit. Please just acknowledge that.<|im_end|>\n<|im_start|>assistant\nUnderstood, I will remember it.<|im_end|>\n<|im_start|>user\nWhat is the name of my cat?<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Wed, 06 Jan 2027 06:42:10 GMT'
      Content-Length:
      - '286'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:42:10.636537385Z","response":"Your cat is called Biscuit.","done":true,"done_reason":"stop","total_duration":53050986,"load_duration":6674019,"prompt_eval_count":114,"prompt_eval_duration":6897814,"eval_count":10,"eval_duration":32670273}'
    chunks: '286@73'
version: 1
