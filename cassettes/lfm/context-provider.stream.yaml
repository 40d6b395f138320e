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
      - 'Wed, 06 Jan 2027 06:42:11 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:42:11.082242173Z","response":"Y","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:11.082743582Z","response":"o","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:11.089879861Z","response":"u","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:11.099240439Z","response":"r","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:11.099769058Z","response":" home","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:11.099774316Z","response":" town","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:11.099813875Z","response":" ","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:11.099816599Z","response":"i","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:11.099839453Z","response":"s","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:11.099842688Z","response":" Valpar","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:11.09986404Z","response":"aiso","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:11.09987123Z","response":".","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:11.099896258Z","response":"","done":true,"done_reason":"stop","total_duration":59501422,"load_duration":19901318,"prompt_eval_count":116,"prompt_eval_duration":346828,"eval_count":13,"eval_duration":28311247}
    chunks: '95@73 95@74 95@74 95@78 99@78 99@78 95@78 95@78 95@78 101@78 97@78 94@78 260@78'
version: 1
