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
      - '235'
    body: '{"model":"stand-in","stream":false,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>user\nMy cat is called Biscuit. Please just acknowledge that.<|im_end|>\n<|im_start|>assistant\n","raw":true}'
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
      - '284'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:44.364398635Z","response":"Understood, I will remember it.","done":true,"done_reason":"stop","total_duration":3346186,"load_duration":1304553,"prompt_eval_count":26,"prompt_eval_duration":190337,"eval_count":9,"eval_duration":594282}'
    chunks: '284@5'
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
      - '358'
    body: '{"model":"stand-in","stream":false,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>user\nMy cat is called Biscuit. Please just acknowledge that.<|im_end|>\n<|im_start|>assistant\nUnderstood, I will remember it.<|im_end|>\n<|im_start|>user\nWhat is the name of my cat?<|im_end|>\n<|im_start|>assistant\n","raw":true}'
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
      - '280'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:44.371442776Z","response":"Your cat is called Biscuit.","done":true,"done_reason":"stop","total_duration":4795019,"load_duration":1529745,"prompt_eval_count":53,"prompt_eval_duration":352200,"eval_count":7,"eval_duration":473085}'
    chunks: '280@6'
version: 1
