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
      - '316'
    body: '{"model":"stand-in","stream":false,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>user\nMy new locker number is 927.<|im_end|>\n<|im_start|>assistant\nNoted as well.<|im_end|>\n<|im_start|>user\nWhat is my new locker number?<|im_end|>\n<|im_start|>assistant\n","raw":true}'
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
      - '290'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:42:10.014442267Z","response":"Your new locker number is 927.","done":true,"done_reason":"stop","total_duration":149097518,"load_duration":72721109,"prompt_eval_count":98,"prompt_eval_duration":1149576,"eval_count":13,"eval_duration":61106061}'
    chunks: '290@156'
version: 1
