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
      - '224'
    body: '{"model":"stand-in","stream":false,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>user\nIn one sentence, name the capital of France.<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Wed, 06 Jan 2027 06:42:10 GMT'
      Content-Length:
      - '287'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:42:10.298164109Z","response":"The capital of France is Paris.","done":true,"done_reason":"stop","total_duration":42726314,"load_duration":5723802,"prompt_eval_count":52,"prompt_eval_duration":632584,"eval_count":9,"eval_duration":12026198}'
    chunks: '287@66'
version: 1
