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
      - '204'
    body: '{"model":"stand-in","stream":false,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>user\nGreet me in a few words.<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Wed, 06 Jan 2027 06:42:20 GMT'
      Content-Length:
      - '276'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:42:20.993595954Z","response":"Hello, and welcome!","done":true,"done_reason":"stop","total_duration":123598091,"load_duration":41547099,"prompt_eval_count":35,"prompt_eval_duration":613145,"eval_count":7,"eval_duration":1368051}'
    chunks: '276@143'
version: 1
