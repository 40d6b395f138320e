metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:39141'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:39141/api/generate
    headers:
      Host:
      - '127.0.0.1:39141'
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
      - 'Sat, 02 Jan 2027 14:22:44 GMT'
      Content-Length:
      - '279'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:44.157361815Z","response":"你好，世界 🌏","done":true,"done_reason":"stop","total_duration":317831390,"load_duration":314461058,"prompt_eval_count":53,"prompt_eval_duration":1205527,"eval_count":5,"eval_duration":1149003}'
    chunks: '279@321'
version: 1
