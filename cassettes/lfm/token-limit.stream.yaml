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
      - '251'
    body: '{"model":"stand-in","stream":true,"options":{"num_predict":16,"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>user\nWrite five hundred words on the history of lighthouses.<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:54 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.287854215Z","response":"Long","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.288532405Z","response":" before","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.288620339Z","response":" any","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.288693236Z","response":" tower","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.288763999Z","response":" was built","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.288857814Z","response":", sailor","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.288929048Z","response":"s steere","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.289540172Z","response":"d by","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.289630892Z","response":" fires","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.289732743Z","response":" lit","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.289802503Z","response":" on","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.289876462Z","response":" hillto","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.289951202Z","response":"ps","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.29029185Z","response":". Raisin","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.290296158Z","response":"g the","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.290941486Z","response":" flame","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.290946476Z","response":"","done":true,"done_reason":"length","total_duration":7027260,"load_duration":1988414,"prompt_eval_count":44,"prompt_eval_duration":98655,"eval_count":16,"eval_duration":1099850}
    chunks: '98@6 101@6 98@6 100@6 104@7 102@7 102@7 98@7 100@8 98@8 97@8 101@8 96@8 101@8 99@8 100@9 257@9'
    status:
      message: OK
      code: 200
version: 1
