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
      - '306'
    body: '{"model":"stand-in","stream":false,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nAnswer in one sentence.\n\nThe user''s home town is Valparaiso.<|im_end|>\n<|im_start|>user\nRemind me, what is my home town?<|im_end|>\n<|im_start|>assistant\n","raw":true}'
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
      - '282'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:44.198217614Z","response":"Your home town is Valparaiso.","done":true,"done_reason":"stop","total_duration":7700000,"load_duration":5499018,"prompt_eval_count":81,"prompt_eval_duration":868486,"eval_count":6,"eval_duration":442038}'
    chunks: '282@9'
version: 1
