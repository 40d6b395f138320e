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
      - '316'
    body: '{"model":"stand-in","stream":false,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>user\nMy new locker number is 927.<|im_end|>\n<|im_start|>assistant\nNoted as well.<|im_end|>\n<|im_start|>user\nWhat is my new locker number?<|im_end|>\n<|im_start|>assistant\n","raw":true}'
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
      - '283'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:44.179246989Z","response":"Your new locker number is 927.","done":true,"done_reason":"stop","total_duration":4230773,"load_duration":1653617,"prompt_eval_count":77,"prompt_eval_duration":862615,"eval_count":6,"eval_duration":464631}'
    chunks: '283@6'
version: 1
