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
      - '234'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>user\nMy cat is called Biscuit. Please just acknowledge that.<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:53 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.697121784Z","response":"Unders","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.697126443Z","response":"tood","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.697174493Z","response":", I","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.697178801Z","response":" will","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.697203257Z","response":" rememb","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.697206022Z","response":"er","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.697227332Z","response":" it","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.697230097Z","response":".","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.6972528Z","response":"","done":true,"done_reason":"stop","total_duration":3371113,"load_duration":1740840,"prompt_eval_count":26,"prompt_eval_duration":120205,"eval_count":9,"eval_duration":601989}
    chunks: '100@5 98@5 97@5 99@5 101@5 96@5 97@5 95@5 252@5'
    status:
      message: OK
      code: 200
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
      - '357'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>user\nMy cat is called Biscuit. Please just acknowledge that.<|im_end|>\n<|im_start|>assistant\nUnderstood, I will remember it.<|im_end|>\n<|im_start|>user\nWhat is the name of my cat?<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:53 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.708944134Z","response":"Your","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.708949794Z","response":" cat","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.709920352Z","response":" is called","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.70996738Z","response":" Biscui","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.710220374Z","response":"t","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.710548598Z","response":".","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.710593973Z","response":"","done":true,"done_reason":"stop","total_duration":10592596,"load_duration":3484875,"prompt_eval_count":53,"prompt_eval_duration":3935920,"eval_count":7,"eval_duration":562685}
    chunks: '98@10 98@11 104@11 100@11 95@11 95@12 256@12'
    status:
      message: OK
      code: 200
version: 1
