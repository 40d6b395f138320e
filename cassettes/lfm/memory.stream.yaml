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
      - '234'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>user\nMy cat is called Biscuit. Please just acknowledge that.<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Wed, 06 Jan 2027 06:42:10 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:42:10.735981121Z","response":"Unders","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:10.735988843Z","response":"tood","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:10.736601437Z","response":",","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:10.746093712Z","response":" ","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:10.746951041Z","response":"I","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:10.753483379Z","response":" will","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:10.761956233Z","response":" rememb","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:10.762256681Z","response":"e","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:10.762491221Z","response":"r","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:10.762494607Z","response":" it.","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:10.762522718Z","response":"","done":true,"done_reason":"stop","total_duration":46022237,"load_duration":11620190,"prompt_eval_count":61,"prompt_eval_duration":360167,"eval_count":11,"eval_duration":14998625}
    chunks: '100@26 98@27 95@27 95@37 95@38 99@46 101@58 95@59 95@59 98@59 259@59'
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
      - '357'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>user\nMy cat is called Biscuit. Please just acknowledge that.<|im_end|>\n<|im_start|>assistant\nUnderstood, I will remember it.<|im_end|>\n<|im_start|>user\nWhat is the name of my cat?<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Wed, 06 Jan 2027 06:42:10 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:42:10.825345577Z","response":"Your","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:10.840725117Z","response":" cat","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:10.840746078Z","response":" ","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:10.840826027Z","response":"i","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:10.840829553Z","response":"s","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:10.840858626Z","response":" called","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:10.840870153Z","response":" Biscui","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:10.840900028Z","response":"t","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:10.840903553Z","response":".","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:10.840932176Z","response":"","done":true,"done_reason":"stop","total_duration":38899388,"load_duration":8364953,"prompt_eval_count":114,"prompt_eval_duration":720956,"eval_count":10,"eval_duration":1252540}
    chunks: '98@49 98@64 95@65 95@65 95@65 101@65 101@65 95@65 95@65 258@65'
version: 1
