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
      - '566'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_stock\", \"description\": \"Count the units of a part that are in the warehouse.\", \"parameters\": {\"type\": \"object\", \"required\": [\"sku\"], \"properties\": {\"sku\": {\"type\": \"string\", \"description\": \"The part''s code, such as A-1\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nWhich planet is closest to the Sun?<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:54 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.379746628Z","response":"Mercur","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.379751748Z","response":"y","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.381416094Z","response":" is closes","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.381421845Z","response":"t to","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.381711307Z","response":" the Sun","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.381716046Z","response":".","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.381764096Z","response":"","done":true,"done_reason":"stop","total_duration":5704712,"load_duration":1633468,"prompt_eval_count":241,"prompt_eval_duration":94056,"eval_count":7,"eval_duration":446756}
    chunks: '100@5 95@6 104@6 98@7 102@7 95@7 254@7'
    status:
      message: OK
      code: 200
version: 1
