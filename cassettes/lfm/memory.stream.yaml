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
      - 'Sat, 02 Jan 2027 14:22:44 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.380463519Z","response":"Unders","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.380468608Z","response":"tood","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.380516528Z","response":", I","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.381327497Z","response":" will","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.381562627Z","response":" rememb","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.382449558Z","response":"er","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.382453686Z","response":" it","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.382508248Z","response":".","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.382512215Z","response":"","done":true,"done_reason":"stop","total_duration":4423905,"load_duration":1234722,"prompt_eval_count":26,"prompt_eval_duration":123090,"eval_count":9,"eval_duration":2106854}
    chunks: '100@4 98@4 97@4 99@5 101@5 96@6 97@6 95@6 255@6'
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
      - 'Sat, 02 Jan 2027 14:22:44 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.387784799Z","response":"Your","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.387789337Z","response":" cat","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.388631855Z","response":" is called","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.388636664Z","response":" Biscui","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.388924062Z","response":"t","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.388928401Z","response":".","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.388969558Z","response":"","done":true,"done_reason":"stop","total_duration":4135845,"load_duration":1507443,"prompt_eval_count":53,"prompt_eval_duration":284763,"eval_count":7,"eval_duration":455652}
    chunks: '98@5 98@5 104@5 101@5 95@6 95@6 254@6'
version: 1
