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
      - '224'
    body: '{"model":"stand-in","stream":false,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>user\nIn one sentence, name the capital of France.<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Sat, 02 Jan 2027 14:18:53 GMT'
      Content-Length:
      - '284'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:18:53.941310176Z","response":"The capital of France is Paris.","done":true,"done_reason":"stop","total_duration":3499914,"load_duration":1900149,"prompt_eval_count":30,"prompt_eval_duration":301124,"eval_count":6,"eval_duration":412815}'
    chunks: '284@5'
    status:
      message: OK
      code: 200
version: 1
