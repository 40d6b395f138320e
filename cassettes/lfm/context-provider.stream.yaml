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
      - '305'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nAnswer in one sentence.\n\nThe user''s home town is Valparaiso.<|im_end|>\n<|im_start|>user\nRemind me, what is my home town?<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:53 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.516780206Z","response":"Your home","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.517570576Z","response":" town","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.518117831Z","response":" is Valpar","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.518828001Z","response":"aiso","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.518832249Z","response":".","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.518871432Z","response":"","done":true,"done_reason":"stop","total_duration":4790050,"load_duration":1555913,"prompt_eval_count":81,"prompt_eval_duration":129272,"eval_count":6,"eval_duration":2268989}
    chunks: '103@4 99@5 104@5 98@6 95@6 255@6'
    status:
      message: OK
      code: 200
version: 1
