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
      - '204'
    body: '{"model":"stand-in","stream":false,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>user\nGreet me in a few words.<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Sat, 02 Jan 2027 14:18:54 GMT'
      Content-Length:
      - '272'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:18:54.388734329Z","response":"Hello, and welcome!","done":true,"done_reason":"stop","total_duration":2914668,"load_duration":1636895,"prompt_eval_count":18,"prompt_eval_duration":199113,"eval_count":6,"eval_duration":418303}'
    chunks: '272@4'
    status:
      message: OK
      code: 200
version: 1
