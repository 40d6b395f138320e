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
      - 'Wed, 06 Jan 2027 06:42:16 GMT'
      Content-Length:
      - '332'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:42:16.063463295Z","response":"\u003c|tool_call_start|\u003e[find_customer(email=\"ada@example.com\")]","done":true,"done_reason":"stop","total_duration":115470042,"load_duration":14706852,"prompt_eval_count":587,"prompt_eval_duration":45161171,"eval_count":14,"eval_duration":1876400}'
    chunks: '332@135'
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
      - 'Wed, 06 Jan 2027 06:42:16 GMT'
      Content-Length:
      - '326'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:42:16.186347661Z","response":"\u003c|tool_call_start|\u003e[get_balance(customer_id=\"K-318\")]","done":true,"done_reason":"stop","total_duration":94936970,"load_duration":11183789,"prompt_eval_count":699,"prompt_eval_duration":23324366,"eval_count":15,"eval_duration":19762759}'
    chunks: '326@115'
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
      - 'Wed, 06 Jan 2027 06:42:16 GMT'
      Content-Length:
      - '293'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:42:16.32338069Z","response":"The account balance is 764 euros.","done":true,"done_reason":"stop","total_duration":99614751,"load_duration":18655469,"prompt_eval_count":813,"prompt_eval_duration":29282743,"eval_count":14,"eval_duration":15745048}'
    chunks: '293@117'
version: 1
