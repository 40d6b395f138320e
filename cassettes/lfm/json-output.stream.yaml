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
      - '280'
    body: '{"model":"stand-in","stream":true,"format":"json","options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>user\nGive the capital of Japan as a JSON object with the keys \"country\" and \"capital\".<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:53 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.663987966Z","response":"{","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.663992885Z","response":"\"","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.664045624Z","response":"countr","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.664049201Z","response":"y\"","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.665163477Z","response":":","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.666018278Z","response":" \"","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.666963047Z","response":"Japan","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.667881858Z","response":"\",","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.669963797Z","response":" \"capita","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.670352104Z","response":"l\"","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.670448344Z","response":": ","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.670594267Z","response":"\"Tokyo","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.671116886Z","response":"\"}","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.671264983Z","response":"","done":true,"done_reason":"stop","total_duration":11551242,"load_duration":1563258,"prompt_eval_count":61,"prompt_eval_duration":89448,"eval_count":14,"eval_duration":3633404}
    chunks: '95@6 96@6 100@6 97@6 95@7 97@8 99@9 97@10 103@12 97@12 96@12 101@12 97@13 256@13'
    status:
      message: OK
      code: 200
version: 1
