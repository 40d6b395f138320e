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
      - 'Wed, 06 Jan 2027 06:42:10 GMT'
      Content-Length:
      - '286'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:42:10.963391647Z","response":"Your home town is Valparaiso.","done":true,"done_reason":"stop","total_duration":33908801,"load_duration":5696611,"prompt_eval_count":116,"prompt_eval_duration":988605,"eval_count":13,"eval_duration":9131799}'
    chunks: '286@64'
version: 1
