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
      - '315'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>user\nMy new locker number is 927.<|im_end|>\n<|im_start|>assistant\nNoted as well.<|im_end|>\n<|im_start|>user\nWhat is my new locker number?<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Wed, 06 Jan 2027 06:42:10 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:42:10.172457312Z","response":"Y","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:10.17247634Z","response":"o","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:10.172829447Z","response":"u","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:10.172846403Z","response":"r","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:10.172887223Z","response":" new","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:10.172897529Z","response":" locker","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:10.172930117Z","response":" number","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:10.172935876Z","response":" ","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:10.17297205Z","response":"i","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:10.172977348Z","response":"s","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:10.173014293Z","response":" 927","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:10.17301924Z","response":".","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:10.173054653Z","response":"","done":true,"done_reason":"stop","total_duration":68904909,"load_duration":22403848,"prompt_eval_count":98,"prompt_eval_duration":6173994,"eval_count":13,"eval_duration":8987912}
    chunks: '95@80 94@80 95@80 95@80 98@80 101@80 101@80 95@80 94@80 95@81 98@81 94@81 259@81'
version: 1
