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
      - '603'
    body: '{"model":"stand-in","stream":false,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"read_page\", \"description\": \"Read one page of the log.\", \"parameters\": {\"type\": \"object\", \"required\": [\"cursor\"], \"properties\": {\"cursor\": {\"type\": \"string\", \"description\": \"The cursor of the page to read\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nRead the log from the cursor \"start\", one page at a time, until you reach its last page.<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Sat, 02 Jan 2027 14:22:44 GMT'
      Content-Length:
      - '314'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:44.705704965Z","response":"\u003c|tool_call_start|\u003e[read_page(cursor=\"start\")]","done":true,"done_reason":"stop","total_duration":8669385,"load_duration":2000556,"prompt_eval_count":259,"prompt_eval_duration":3954064,"eval_count":6,"eval_duration":1501512}'
    chunks: '314@11'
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
      - '812'
    body: '{"model":"stand-in","stream":false,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"read_page\", \"description\": \"Read one page of the log.\", \"parameters\": {\"type\": \"object\", \"required\": [\"cursor\"], \"properties\": {\"cursor\": {\"type\": \"string\", \"description\": \"The cursor of the page to read\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nRead the log from the cursor \"start\", one page at a time, until you reach its last page.<|im_end|>\n<|im_start|>assistant\n<|tool_call_start|>[read_page(cursor=\"start\")]<|tool_call_end|><|im_end|>\n<|im_start|>tool\n<|tool_response_start|>nothing here, the next cursor is q7<|tool_response_end|><|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Sat, 02 Jan 2027 14:22:44 GMT'
      Content-Length:
      - '310'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:44.714780841Z","response":"\u003c|tool_call_start|\u003e[read_page(cursor=\"q7\")]","done":true,"done_reason":"stop","total_duration":5327487,"load_duration":1972063,"prompt_eval_count":317,"prompt_eval_duration":1165713,"eval_count":6,"eval_duration":655309}'
    chunks: '310@7'
version: 1
