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
      - '315'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>user\nMy new locker number is 927.<|im_end|>\n<|im_start|>assistant\nNoted as well.<|im_end|>\n<|im_start|>user\nWhat is my new locker number?<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:53 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.498712041Z","response":"Your new","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.498717321Z","response":" locker","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.498777503Z","response":" number is","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.498781932Z","response":" 927","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.498810535Z","response":".","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.498814783Z","response":"","done":true,"done_reason":"stop","total_duration":3708676,"load_duration":1692450,"prompt_eval_count":77,"prompt_eval_duration":100879,"eval_count":6,"eval_duration":353892}
    chunks: '102@6 101@6 104@6 98@6 95@6 254@6'
    status:
      message: OK
      code: 200
version: 1
