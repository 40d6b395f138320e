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
      - 'Sat, 02 Jan 2027 14:22:44 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.968193116Z","response":"Long","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.968198716Z","response":" before","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.968386989Z","response":" any","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.968390926Z","response":" tower","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.971150324Z","response":" was built","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.971707507Z","response":", sailor","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.97206168Z","response":"s steere","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.972539014Z","response":"d by","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.972543382Z","response":" fires","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.972856789Z","response":" lit","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.972860997Z","response":" on","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.972922833Z","response":" hillto","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.97292637Z","response":"ps","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.972966034Z","response":". Raisin","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.972978397Z","response":"g the","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.973004626Z","response":" flame","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.973008413Z","response":"","done":true,"done_reason":"length","total_duration":7863015,"load_duration":1808887,"prompt_eval_count":44,"prompt_eval_duration":96310,"eval_count":16,"eval_duration":3427309}
    chunks: '98@6 101@6 98@6 100@6 104@7 102@8 101@8 98@9 100@9 98@9 97@9 101@9 95@9 102@9 99@9 100@9 257@10'
version: 1
