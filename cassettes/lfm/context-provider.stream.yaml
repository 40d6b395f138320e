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
      - '305'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nAnswer in one sentence.\n\nThe user''s home town is Valparaiso.<|im_end|>\n<|im_start|>user\nRemind me, what is my home town?<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:22:44 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.206833068Z","response":"Your home","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.206838188Z","response":" town","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.207023355Z","response":" is Valpar","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.207028023Z","response":"aiso","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.207849902Z","response":".","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.207855382Z","response":"","done":true,"done_reason":"stop","total_duration":5868370,"load_duration":1941296,"prompt_eval_count":81,"prompt_eval_duration":96692,"eval_count":6,"eval_duration":370334}
    chunks: '103@6 99@6 104@7 98@11 95@11 253@11'
version: 1
