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
      - '566'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_stock\", \"description\": \"Count the units of a part that are in the warehouse.\", \"parameters\": {\"type\": \"object\", \"required\": [\"sku\"], \"properties\": {\"sku\": {\"type\": \"string\", \"description\": \"The part''s code, such as A-1\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nWhich planet is closest to the Sun?<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:22:45 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:22:45.050578035Z","response":"Mercur","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:45.050583255Z","response":"y","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:45.05135515Z","response":" is closes","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:45.051517404Z","response":"t to","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:45.051521802Z","response":" the Sun","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:45.051898718Z","response":".","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:45.051903557Z","response":"","done":true,"done_reason":"stop","total_duration":4355987,"load_duration":1575781,"prompt_eval_count":241,"prompt_eval_duration":112791,"eval_count":7,"eval_duration":460103}
    chunks: '100@4 95@5 103@5 98@5 102@6 95@6 255@6'
version: 1
