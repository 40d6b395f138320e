metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:43569'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:43569/api/generate
    headers:
      Host:
      - '127.0.0.1:43569'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '259'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>user\n请把“你好，世界 🌏”原样重复一遍，不要添加别的内容。<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:53 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.481630834Z","response":"你好","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.481635763Z","response":"，","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.481688742Z","response":"世界","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.481692068Z","response":" 🌏","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.481716323Z","response":"","done":true,"done_reason":"stop","total_duration":5168659,"load_duration":3508861,"prompt_eval_count":53,"prompt_eval_duration":136295,"eval_count":5,"eval_duration":321263}
    chunks: '100@7 97@7 100@7 99@7 254@7'
    status:
      message: OK
      code: 200
version: 1
