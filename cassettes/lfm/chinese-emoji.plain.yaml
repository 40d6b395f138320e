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
      - '260'
    body: '{"model":"stand-in","stream":false,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>user\n请把“你好，世界 🌏”原样重复一遍，不要添加别的内容。<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Wed, 06 Jan 2027 06:42:09 GMT'
      Content-Length:
      - '281'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:42:09.650071391Z","response":"你好，世界 🌏","done":true,"done_reason":"stop","total_duration":688048027,"load_duration":618589547,"prompt_eval_count":88,"prompt_eval_duration":12097844,"eval_count":10,"eval_duration":1909470}'
    chunks: '281@710'
version: 1
