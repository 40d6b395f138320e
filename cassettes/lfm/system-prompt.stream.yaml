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
      - 'Sat, 02 Jan 2027 14:22:44 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.775865151Z","response":"You","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.776554632Z","response":" have","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.776877597Z","response":" reache","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.777157712Z","response":"d","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.777446422Z","response":" the Larksp","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.777518547Z","response":"ur","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.77787225Z","response":" Hotel","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.777935308Z","response":".","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.778302045Z","response":"","done":true,"done_reason":"stop","total_duration":5650131,"load_duration":1716424,"prompt_eval_count":74,"prompt_eval_duration":101401,"eval_count":9,"eval_duration":603388}
    chunks: '97@5 99@5 101@6 95@6 105@6 96@6 99@7 95@7 254@7'
version: 1
