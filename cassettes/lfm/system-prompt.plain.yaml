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
      - '307'
    body: '{"model":"stand-in","stream":false,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nYou are the help desk of the Larkspur Hotel. Answer in one sentence.<|im_end|>\n<|im_start|>user\nWhich hotel have I reached?<|im_end|>\n<|im_start|>assistant\n","raw":true}'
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
      - '289'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:44.768318008Z","response":"You have reached the Larkspur Hotel.","done":true,"done_reason":"stop","total_duration":4385272,"load_duration":2020314,"prompt_eval_count":74,"prompt_eval_duration":752579,"eval_count":9,"eval_duration":980006}'
    chunks: '289@6'
version: 1
