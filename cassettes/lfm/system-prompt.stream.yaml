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
      - '306'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nYou are the help desk of the Larkspur Hotel. Answer in one sentence.<|im_end|>\n<|im_start|>user\nWhich hotel have I reached?<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:54 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.090987711Z","response":"You","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.09099232Z","response":" have","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.091134105Z","response":" reache","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.091137982Z","response":"d","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.092000368Z","response":" the Larksp","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.09208167Z","response":"ur","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.092112197Z","response":" Hotel","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.092115724Z","response":".","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.092164194Z","response":"","done":true,"done_reason":"stop","total_duration":4994173,"load_duration":2081558,"prompt_eval_count":74,"prompt_eval_duration":135383,"eval_count":9,"eval_duration":655027}
    chunks: '97@5 98@6 101@6 95@6 105@6 95@6 100@6 95@6 254@7'
    status:
      message: OK
      code: 200
version: 1
