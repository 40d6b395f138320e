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
      - 'Sat, 02 Jan 2027 14:22:44 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.355681991Z","response":"{","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.35569741Z","response":"\"","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.35585752Z","response":"countr","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.355861788Z","response":"y\"","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.355951877Z","response":":","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.355955313Z","response":" \"","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.355983346Z","response":"Japan","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.355986742Z","response":"\",","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.356878462Z","response":" \"capita","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.356883461Z","response":"l\"","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.356912916Z","response":": ","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.356916243Z","response":"\"Tokyo","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.356940368Z","response":"\"}","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.356944155Z","response":"","done":true,"done_reason":"stop","total_duration":8035668,"load_duration":1505299,"prompt_eval_count":61,"prompt_eval_duration":96260,"eval_count":14,"eval_duration":1058594}
    chunks: '95@8 95@8 99@8 97@9 95@9 97@9 99@9 97@9 103@9 97@9 96@9 101@9 97@9 255@9'
version: 1
