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
      - '840'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"find_customer\", \"description\": \"Find a customer''s id from their email address.\", \"parameters\": {\"type\": \"object\", \"required\": [\"email\"], \"properties\": {\"email\": {\"type\": \"string\", \"description\": \"The email address\"}}}}, {\"name\": \"get_balance\", \"description\": \"Get the balance of a customer''s account.\", \"parameters\": {\"type\": \"object\", \"required\": [\"customer_id\"], \"properties\": {\"customer_id\": {\"type\": \"string\", \"description\": \"An id from find_customer\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nWhat is the account balance of ada@example.com?<|im_end|>\n<|im_start|>assistant\n","raw":true}'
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
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.878397239Z","response":"\u003c|tool_call_start|\u003e[find_c","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.878491635Z","response":"ustome","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.879329855Z","response":"r(email","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.879432698Z","response":"=\"ada","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.879510684Z","response":"@","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.879589081Z","response":"exampl","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.879681784Z","response":"e.com","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.879820945Z","response":"\")","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.879824582Z","response":"]","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.879858646Z","response":"","done":true,"done_reason":"stop","total_duration":5030881,"load_duration":1438604,"prompt_eval_count":414,"prompt_eval_duration":195176,"eval_count":10,"eval_duration":743964}
    chunks: '130@5 100@5 101@6 100@6 95@6 100@6 99@6 97@7 95@7 256@7'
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
      - '1051'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"find_customer\", \"description\": \"Find a customer''s id from their email address.\", \"parameters\": {\"type\": \"object\", \"required\": [\"email\"], \"properties\": {\"email\": {\"type\": \"string\", \"description\": \"The email address\"}}}}, {\"name\": \"get_balance\", \"description\": \"Get the balance of a customer''s account.\", \"parameters\": {\"type\": \"object\", \"required\": [\"customer_id\"], \"properties\": {\"customer_id\": {\"type\": \"string\", \"description\": \"An id from find_customer\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nWhat is the account balance of ada@example.com?<|im_end|>\n<|im_start|>assistant\n<|tool_call_start|>[find_customer(email=\"ada@example.com\")]<|tool_call_end|><|im_end|>\n<|im_start|>tool\n<|tool_response_start|>the customer id is K-318<|tool_response_end|><|im_end|>\n<|im_start|>assistant\n","raw":true}'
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
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.887126946Z","response":"\u003c|tool_call_start|\u003e[get_ba","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.887791822Z","response":"lance","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.888108375Z","response":"(custom","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.888543179Z","response":"er_id","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.888547998Z","response":"=\"K","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.888842038Z","response":"-318","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.888846397Z","response":"\")","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.888912791Z","response":"]","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.888917019Z","response":"","done":true,"done_reason":"stop","total_duration":6358868,"load_duration":1554702,"prompt_eval_count":470,"prompt_eval_duration":1146898,"eval_count":9,"eval_duration":670717}
    chunks: '130@6 99@6 101@7 99@7 98@8 98@8 97@8 95@8 256@8'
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
      - '1256'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"find_customer\", \"description\": \"Find a customer''s id from their email address.\", \"parameters\": {\"type\": \"object\", \"required\": [\"email\"], \"properties\": {\"email\": {\"type\": \"string\", \"description\": \"The email address\"}}}}, {\"name\": \"get_balance\", \"description\": \"Get the balance of a customer''s account.\", \"parameters\": {\"type\": \"object\", \"required\": [\"customer_id\"], \"properties\": {\"customer_id\": {\"type\": \"string\", \"description\": \"An id from find_customer\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nWhat is the account balance of ada@example.com?<|im_end|>\n<|im_start|>assistant\n<|tool_call_start|>[find_customer(email=\"ada@example.com\")]<|tool_call_end|><|im_end|>\n<|im_start|>tool\n<|tool_response_start|>the customer id is K-318<|tool_response_end|><|im_end|>\n<|im_start|>assistant\n<|tool_call_start|>[get_balance(customer_id=\"K-318\")]<|tool_call_end|><|im_end|>\n<|im_start|>tool\n<|tool_response_start|>the balance is 764 euros<|tool_response_end|><|im_end|>\n<|im_start|>assistant\n","raw":true}'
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
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.897719743Z","response":"The accoun","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.9000464Z","response":"t balanc","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.900514817Z","response":"e is","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.901067503Z","response":" 764","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.901740844Z","response":" euros","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.901745282Z","response":".","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.901889782Z","response":"","done":true,"done_reason":"stop","total_duration":9938792,"load_duration":2028398,"prompt_eval_count":531,"prompt_eval_duration":1939783,"eval_count":7,"eval_duration":4199886}
    chunks: '104@8 100@10 98@10 98@11 100@11 95@12 257@12'
version: 1
