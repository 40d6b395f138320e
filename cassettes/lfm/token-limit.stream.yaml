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
      - '251'
    body: '{"model":"stand-in","stream":true,"options":{"num_predict":16,"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>user\nWrite five hundred words on the history of lighthouses.<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Wed, 06 Jan 2027 06:42:18 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:42:18.630177903Z","response":"Long","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:18.630185504Z","response":" before","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:18.630282699Z","response":" any","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:18.630285253Z","response":" tower","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:18.630584089Z","response":" was","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:18.638203269Z","response":" built","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:18.642022168Z","response":",","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:18.670022907Z","response":" sailor","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:18.686174454Z","response":"s","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:18.686524296Z","response":" steere","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:18.686528603Z","response":"d","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:18.686570295Z","response":" by","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:18.686572939Z","response":" fires","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:18.686596254Z","response":" lit","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:18.686598657Z","response":" on","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:18.68662022Z","response":" hillto","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:18.686624856Z","response":"","done":true,"done_reason":"length","total_duration":107124648,"load_duration":32683492,"prompt_eval_count":63,"prompt_eval_duration":273488,"eval_count":16,"eval_duration":2617147}
    chunks: '98@80 101@80 98@80 100@80 98@80 100@94 95@94 101@119 95@143 101@143 95@143 97@143 100@143 98@143 97@143 100@143 261@143'
version: 1
