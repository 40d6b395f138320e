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
      - '294'
    body: '{"model":"stand-in","stream":false,"options":{"stop":["<|im_end|>","<|tool_call_end|>","delta"]},"prompt":"<|startoftext|><|im_start|>user\nSpell out the names of the first five Greek letters in lower-case English, in order, and add nothing else.<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Wed, 06 Jan 2027 06:42:14 GMT'
      Content-Length:
      - '276'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:42:14.886028265Z","response":"alpha beta gamma ","done":true,"done_reason":"stop","total_duration":70409960,"load_duration":22500026,"prompt_eval_count":120,"prompt_eval_duration":3054928,"eval_count":4,"eval_duration":10349464}'
    chunks: '276@95'
version: 1
