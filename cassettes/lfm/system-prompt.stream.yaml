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
      - '306'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nYou are the help desk of the Larkspur Hotel. Answer in one sentence.<|im_end|>\n<|im_start|>user\nWhich hotel have I reached?<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Wed, 06 Jan 2027 06:42:15 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:42:15.287036734Z","response":"You","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:15.306073131Z","response":" have","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:15.306634819Z","response":" reache","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:15.306645225Z","response":"d","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:15.306705865Z","response":" the","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:15.30670907Z","response":" Larksp","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:15.306731654Z","response":"u","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:15.306734068Z","response":"r","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:15.306756181Z","response":" Hotel","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:15.306761689Z","response":".","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:15.306785705Z","response":"","done":true,"done_reason":"stop","total_duration":42545018,"load_duration":2614141,"prompt_eval_count":113,"prompt_eval_duration":7323208,"eval_count":11,"eval_duration":8456080}
    chunks: '97@45 99@59 101@59 95@59 98@59 100@59 95@59 95@59 100@59 95@59 259@59'
version: 1
