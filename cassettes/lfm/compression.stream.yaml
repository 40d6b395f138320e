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
      - 'Sat, 02 Jan 2027 14:22:44 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.186202013Z","response":"Your new","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.186206432Z","response":" locker","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.186273818Z","response":" number is","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.186277024Z","response":" 927","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.186300037Z","response":".","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.186303914Z","response":"","done":true,"done_reason":"stop","total_duration":3102309,"load_duration":1853431,"prompt_eval_count":77,"prompt_eval_duration":120886,"eval_count":6,"eval_duration":433061}
    chunks: '102@5 101@5 104@5 98@5 95@5 254@5'
version: 1
