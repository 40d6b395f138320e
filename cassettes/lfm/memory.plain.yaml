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
      - '235'
    body: '{"model":"stand-in","stream":false,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>user\nMy cat is called Biscuit. Please just acknowledge that.<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Sat, 02 Jan 2027 14:18:53 GMT'
      Content-Length:
      - '283'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:18:53.67978065Z","response":"Understood, I will remember it.","done":true,"done_reason":"stop","total_duration":4636483,"load_duration":1659378,"prompt_eval_count":26,"prompt_eval_duration":206827,"eval_count":9,"eval_duration":608880}'
    chunks: '283@6'
    status:
      message: OK
      code: 200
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
      - '358'
    body: '{"model":"stand-in","stream":false,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>user\nMy cat is called Biscuit. Please just acknowledge that.<|im_end|>\n<|im_start|>assistant\nUnderstood, I will remember it.<|im_end|>\n<|im_start|>user\nWhat is the name of my cat?<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Sat, 02 Jan 2027 14:18:53 GMT'
      Content-Length:
      - '280'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:18:53.689741323Z","response":"Your cat is called Biscuit.","done":true,"done_reason":"stop","total_duration":4275376,"load_duration":1687019,"prompt_eval_count":53,"prompt_eval_duration":590456,"eval_count":7,"eval_duration":902960}'
    chunks: '280@6'
    status:
      message: OK
      code: 200
version: 1
