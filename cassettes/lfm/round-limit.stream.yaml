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
      - '602'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"read_page\", \"description\": \"Read one page of the log.\", \"parameters\": {\"type\": \"object\", \"required\": [\"cursor\"], \"properties\": {\"cursor\": {\"type\": \"string\", \"description\": \"The cursor of the page to read\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nRead the log from the cursor \"start\", one page at a time, until you reach its last page.<|im_end|>\n<|im_start|>assistant\n","raw":true}'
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
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.72567376Z","response":"\u003c|tool_call_start|\u003e[read_page(","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.729018303Z","response":"cursor","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.729443429Z","response":"=\"start","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.729893762Z","response":"\")","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.729898301Z","response":"]","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.730053171Z","response":"","done":true,"done_reason":"stop","total_duration":8506260,"load_duration":2294107,"prompt_eval_count":259,"prompt_eval_duration":305222,"eval_count":6,"eval_duration":3323633}
    chunks: '133@8 100@9 102@10 97@10 95@10 256@10'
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
      - '811'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"read_page\", \"description\": \"Read one page of the log.\", \"parameters\": {\"type\": \"object\", \"required\": [\"cursor\"], \"properties\": {\"cursor\": {\"type\": \"string\", \"description\": \"The cursor of the page to read\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nRead the log from the cursor \"start\", one page at a time, until you reach its last page.<|im_end|>\n<|im_start|>assistant\n<|tool_call_start|>[read_page(cursor=\"start\")]<|tool_call_end|><|im_end|>\n<|im_start|>tool\n<|tool_response_start|>nothing here, the next cursor is q7<|tool_response_end|><|im_end|>\n<|im_start|>assistant\n","raw":true}'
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
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.737990335Z","response":"\u003c|tool_call_start|\u003e[read_page","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.739034991Z","response":"(cursor=","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.739972707Z","response":"\"q7","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.7400067Z","response":"\")","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.740362677Z","response":"]","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.740402902Z","response":"","done":true,"done_reason":"stop","total_duration":7212617,"load_duration":2139186,"prompt_eval_count":317,"prompt_eval_duration":1487195,"eval_count":6,"eval_duration":2000327}
    chunks: '133@6 102@7 98@8 95@8 95@9 257@9'
version: 1
