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
      - '306'
    body: '{"model":"stand-in","stream":false,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nAnswer in one sentence.\n\nThe user''s home town is Valparaiso.<|im_end|>\n<|im_start|>user\nRemind me, what is my home town?<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Sat, 02 Jan 2027 14:18:53 GMT'
      Content-Length:
      - '283'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:18:53.510298398Z","response":"Your home town is Valparaiso.","done":true,"done_reason":"stop","total_duration":4351909,"load_duration":1999073,"prompt_eval_count":81,"prompt_eval_duration":1041020,"eval_count":6,"eval_duration":509114}'
    chunks: '283@6'
    status:
      message: OK
      code: 200
version: 1
