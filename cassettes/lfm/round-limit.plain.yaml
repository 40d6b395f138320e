metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-06'
      host: '127.0.0.1:45067'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:45067/api/generate
    headers:
      Host:
      - '127.0.0.1:45067'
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
      - 'Wed, 06 Jan 2027 06:42:14 GMT'
      Content-Length:
      - '318'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:42:14.182600557Z","response":"\u003c|tool_call_start|\u003e[read_page(cursor=\"start\")]","done":true,"done_reason":"stop","total_duration":92566483,"load_duration":8575186,"prompt_eval_count":384,"prompt_eval_duration":31594928,"eval_count":11,"eval_duration":28700092}'
    chunks: '318@117'
- request:
    method: POST
    uri: http://127.0.0.1:45067/api/generate
    headers:
      Host:
      - '127.0.0.1:45067'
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
      - 'Wed, 06 Jan 2027 06:42:14 GMT'
      Content-Length:
      - '316'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:42:14.327842851Z","response":"\u003c|tool_call_start|\u003e[read_page(cursor=\"q7\")]","done":true,"done_reason":"stop","total_duration":112597329,"load_duration":33117650,"prompt_eval_count":497,"prompt_eval_duration":2081977,"eval_count":23,"eval_duration":31344324}'
    chunks: '316@131'
version: 1
