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
      - '252'
    body: '{"model":"stand-in","stream":false,"options":{"num_predict":16,"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>user\nWrite five hundred words on the history of lighthouses.<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Sat, 02 Jan 2027 14:18:54 GMT'
      Content-Length:
      - '349'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:18:54.279562838Z","response":"Long before any tower was built, sailors steered by fires lit on hilltops. Raising the flame","done":true,"done_reason":"length","total_duration":6741715,"load_duration":1966563,"prompt_eval_count":44,"prompt_eval_duration":396363,"eval_count":16,"eval_duration":1134604}'
    chunks: '349@8'
    status:
      message: OK
      code: 200
version: 1
