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
      - '264'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>","delta"]},"prompt":"<|startoftext|><|im_start|>user\nRepeat \"alpha beta gamma delta epsilon\" in lower case and add nothing else.<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:54 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.070680603Z","response":"alpha","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.071873667Z","response":" beta","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.071878186Z","response":" gamma","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.071918852Z","response":" ","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.071924292Z","response":"","done":true,"done_reason":"stop","total_duration":4542827,"load_duration":2140829,"prompt_eval_count":44,"prompt_eval_duration":254937,"eval_count":4,"eval_duration":1205977}
    chunks: '99@5 99@6 100@6 95@6 255@6'
    status:
      message: OK
      code: 200
version: 1
