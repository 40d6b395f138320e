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
      - '259'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>user\n请把“你好，世界 🌏”原样重复一遍，不要添加别的内容。<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Wed, 06 Jan 2027 06:42:09 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:42:09.777646757Z","response":"你好，世","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:09.802304447Z","response":"界","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:09.802341452Z","response":" ","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:09.802638516Z","response":"🌏","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:09.80266786Z","response":"","done":true,"done_reason":"stop","total_duration":53668312,"load_duration":10639717,"prompt_eval_count":88,"prompt_eval_duration":540737,"eval_count":10,"eval_duration":3905519}
    chunks: '106@56 97@76 95@76 98@76 257@76'
version: 1
