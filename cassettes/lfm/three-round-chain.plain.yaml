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
      - '841'
    body: '{"model":"stand-in","stream":false,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"find_customer\", \"description\": \"Find a customer''s id from their email address.\", \"parameters\": {\"type\": \"object\", \"required\": [\"email\"], \"properties\": {\"email\": {\"type\": \"string\", \"description\": \"The email address\"}}}}, {\"name\": \"get_balance\", \"description\": \"Get the balance of a customer''s account.\", \"parameters\": {\"type\": \"object\", \"required\": [\"customer_id\"], \"properties\": {\"customer_id\": {\"type\": \"string\", \"description\": \"An id from find_customer\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nWhat is the account balance of ada@example.com?<|im_end|>\n<|im_start|>assistant\n","raw":true}'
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
      - '329'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:44.846719728Z","response":"\u003c|tool_call_start|\u003e[find_customer(email=\"ada@example.com\")]","done":true,"done_reason":"stop","total_duration":11688489,"load_duration":2027347,"prompt_eval_count":414,"prompt_eval_duration":6835240,"eval_count":10,"eval_duration":1066856}'
    chunks: '329@14'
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
      - '1052'
    body: '{"model":"stand-in","stream":false,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"find_customer\", \"description\": \"Find a customer''s id from their email address.\", \"parameters\": {\"type\": \"object\", \"required\": [\"email\"], \"properties\": {\"email\": {\"type\": \"string\", \"description\": \"The email address\"}}}}, {\"name\": \"get_balance\", \"description\": \"Get the balance of a customer''s account.\", \"parameters\": {\"type\": \"object\", \"required\": [\"customer_id\"], \"properties\": {\"customer_id\": {\"type\": \"string\", \"description\": \"An id from find_customer\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nWhat is the account balance of ada@example.com?<|im_end|>\n<|im_start|>assistant\n<|tool_call_start|>[find_customer(email=\"ada@example.com\")]<|tool_call_end|><|im_end|>\n<|im_start|>tool\n<|tool_response_start|>the customer id is K-318<|tool_response_end|><|im_end|>\n<|im_start|>assistant\n","raw":true}'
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
      - '320'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:44.854684854Z","response":"\u003c|tool_call_start|\u003e[get_balance(customer_id=\"K-318\")]","done":true,"done_reason":"stop","total_duration":5173198,"load_duration":1581943,"prompt_eval_count":470,"prompt_eval_duration":1229212,"eval_count":9,"eval_duration":908872}'
    chunks: '320@7'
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
      - '1257'
    body: '{"model":"stand-in","stream":false,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"find_customer\", \"description\": \"Find a customer''s id from their email address.\", \"parameters\": {\"type\": \"object\", \"required\": [\"email\"], \"properties\": {\"email\": {\"type\": \"string\", \"description\": \"The email address\"}}}}, {\"name\": \"get_balance\", \"description\": \"Get the balance of a customer''s account.\", \"parameters\": {\"type\": \"object\", \"required\": [\"customer_id\"], \"properties\": {\"customer_id\": {\"type\": \"string\", \"description\": \"An id from find_customer\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nWhat is the account balance of ada@example.com?<|im_end|>\n<|im_start|>assistant\n<|tool_call_start|>[find_customer(email=\"ada@example.com\")]<|tool_call_end|><|im_end|>\n<|im_start|>tool\n<|tool_response_start|>the customer id is K-318<|tool_response_end|><|im_end|>\n<|im_start|>assistant\n<|tool_call_start|>[get_balance(customer_id=\"K-318\")]<|tool_call_end|><|im_end|>\n<|im_start|>tool\n<|tool_response_start|>the balance is 764 euros<|tool_response_end|><|im_end|>\n<|im_start|>assistant\n","raw":true}'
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
      - '288'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:44.863764096Z","response":"The account balance is 764 euros.","done":true,"done_reason":"stop","total_duration":6618314,"load_duration":1328467,"prompt_eval_count":531,"prompt_eval_duration":1582523,"eval_count":7,"eval_duration":533129}'
    chunks: '288@12'
version: 1
