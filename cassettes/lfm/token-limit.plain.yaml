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
      - 'Wed, 06 Jan 2027 06:42:18 GMT'
      Content-Length:
      - '332'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:42:18.451296946Z","response":"Long before any tower was built, sailors steered by fires lit on hillto","done":true,"done_reason":"length","total_duration":204981706,"load_duration":46061526,"prompt_eval_count":63,"prompt_eval_duration":938040,"eval_count":16,"eval_duration":67730086}'
    chunks: '332@239'
version: 1
