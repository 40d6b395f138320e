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
      - '223'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>user\nIn one sentence, name the capital of France.<|im_end|>\n<|im_start|>assistant\n","raw":true}'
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
        {"model":"stand-in","created_at":"2027-01-06T06:42:10.420819318Z","response":"The","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:10.430436279Z","response":" capita","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:10.4304437Z","response":"l","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:10.430473284Z","response":" of","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:10.430492523Z","response":" France","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:10.430516358Z","response":" is","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:10.430523599Z","response":" Paris","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:10.430546854Z","response":".","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:10.430555006Z","response":"","done":true,"done_reason":"stop","total_duration":58997609,"load_duration":10316214,"prompt_eval_count":52,"prompt_eval_duration":325526,"eval_count":9,"eval_duration":843850}
    chunks: '97@88 101@92 93@92 97@93 101@93 97@93 100@93 95@93 256@93'
version: 1
