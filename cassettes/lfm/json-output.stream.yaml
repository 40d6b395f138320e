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
      - '280'
    body: '{"model":"stand-in","stream":true,"format":"json","options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>user\nGive the capital of Japan as a JSON object with the keys \"country\" and \"capital\".<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Wed, 06 Jan 2027 06:42:12 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.119369898Z","response":"{\"co","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.119378171Z","response":"untry","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.1220981Z","response":"\"","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.134330413Z","response":":","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.154146174Z","response":" \"Jap","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.170135774Z","response":"an\",","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.170150496Z","response":" \"cap","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.170223445Z","response":"ital","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.170227381Z","response":"\"","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.170251447Z","response":":","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.170254602Z","response":" \"Tok","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.17184177Z","response":"yo\"}","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.17975604Z","response":"","done":true,"done_reason":"stop","total_duration":111884981,"load_duration":30741564,"prompt_eval_count":92,"prompt_eval_duration":362040,"eval_count":13,"eval_duration":9122545}
    chunks: '99@72 99@72 94@72 95@83 100@111 99@115 100@116 98@116 96@116 95@116 100@116 98@116 258@125'
version: 1
