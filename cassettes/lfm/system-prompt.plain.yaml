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
      - 'Wed, 06 Jan 2027 06:42:15 GMT'
      Content-Length:
      - '297'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:42:15.195531484Z","response":"You have reached the Larkspur Hotel.","done":true,"done_reason":"stop","total_duration":105467480,"load_duration":14547368,"prompt_eval_count":113,"prompt_eval_duration":7011362,"eval_count":11,"eval_duration":30439769}'
    chunks: '297@134'
version: 1
