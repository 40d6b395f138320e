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
      - '203'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>user\nGreet me in a few words.<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Wed, 06 Jan 2027 06:42:21 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:42:21.158576629Z","response":"Hello","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:21.158915765Z","response":",","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:21.159094722Z","response":" and","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:21.168009034Z","response":" welcom","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:21.168020842Z","response":"e","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:21.168101011Z","response":"!","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:21.168107501Z","response":"","done":true,"done_reason":"stop","total_duration":74701124,"load_duration":33552679,"prompt_eval_count":35,"prompt_eval_duration":10015466,"eval_count":7,"eval_duration":21229314}
    chunks: '99@83 95@84 98@84 101@84 95@84 95@84 260@84'
version: 1
