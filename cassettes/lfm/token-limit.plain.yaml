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
      - '252'
    body: '{"model":"stand-in","stream":false,"options":{"num_predict":16,"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>user\nWrite five hundred words on the history of lighthouses.<|im_end|>\n<|im_start|>assistant\n","raw":true}'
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
      - '348'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:44.96105041Z","response":"Long before any tower was built, sailors steered by fires lit on hilltops. Raising the flame","done":true,"done_reason":"length","total_duration":4264185,"load_duration":1637627,"prompt_eval_count":44,"prompt_eval_duration":414506,"eval_count":16,"eval_duration":1079217}'
    chunks: '348@6'
version: 1
