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
      - '567'
    body: '{"model":"stand-in","stream":false,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_stock\", \"description\": \"Count the units of a part that are in the warehouse.\", \"parameters\": {\"type\": \"object\", \"required\": [\"sku\"], \"properties\": {\"sku\": {\"type\": \"string\", \"description\": \"The part''s code, such as A-1\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nWhich planet is closest to the Sun?<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Sat, 02 Jan 2027 14:22:45 GMT'
      Content-Length:
      - '284'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:45.043463882Z","response":"Mercury is closest to the Sun.","done":true,"done_reason":"stop","total_duration":3484215,"load_duration":1618250,"prompt_eval_count":241,"prompt_eval_duration":396482,"eval_count":7,"eval_duration":507311}'
    chunks: '284@5'
version: 1
