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
      - '293'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>","delta"]},"prompt":"<|startoftext|><|im_start|>user\nSpell out the names of the first five Greek letters in lower-case English, in order, and add nothing else.<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Wed, 06 Jan 2027 06:42:14 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:42:14.979377927Z","response":"alpha","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:14.98363569Z","response":" beta","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:14.983770391Z","response":" gamma","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:14.983865573Z","response":" ","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:14.984012292Z","response":"","done":true,"done_reason":"stop","total_duration":20562625,"load_duration":11098582,"prompt_eval_count":120,"prompt_eval_duration":311965,"eval_count":4,"eval_duration":328832}
    chunks: '99@35 98@47 100@47 95@47 257@47'
version: 1
