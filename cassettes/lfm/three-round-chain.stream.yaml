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
      - '840'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"find_customer\", \"description\": \"Find a customer''s id from their email address.\", \"parameters\": {\"type\": \"object\", \"required\": [\"email\"], \"properties\": {\"email\": {\"type\": \"string\", \"description\": \"The email address\"}}}}, {\"name\": \"get_balance\", \"description\": \"Get the balance of a customer''s account.\", \"parameters\": {\"type\": \"object\", \"required\": [\"customer_id\"], \"properties\": {\"customer_id\": {\"type\": \"string\", \"description\": \"An id from find_customer\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nWhat is the account balance of ada@example.com?<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:54 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.197172339Z","response":"\u003c|tool_call_start|\u003e[find_c","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.197920119Z","response":"ustome","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.198236401Z","response":"r(email","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.198450642Z","response":"=\"ada","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.198853757Z","response":"@","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.198942984Z","response":"exampl","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.199055986Z","response":"e.com","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.199236304Z","response":"\")","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.199745217Z","response":"]","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.199881282Z","response":"","done":true,"done_reason":"stop","total_duration":7117969,"load_duration":1829205,"prompt_eval_count":414,"prompt_eval_duration":256961,"eval_count":10,"eval_duration":1114287}
    chunks: '130@6 100@7 101@7 100@7 95@8 100@8 99@8 97@8 95@9 257@9'
    status:
      message: OK
      code: 200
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
      - '1051'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"find_customer\", \"description\": \"Find a customer''s id from their email address.\", \"parameters\": {\"type\": \"object\", \"required\": [\"email\"], \"properties\": {\"email\": {\"type\": \"string\", \"description\": \"The email address\"}}}}, {\"name\": \"get_balance\", \"description\": \"Get the balance of a customer''s account.\", \"parameters\": {\"type\": \"object\", \"required\": [\"customer_id\"], \"properties\": {\"customer_id\": {\"type\": \"string\", \"description\": \"An id from find_customer\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nWhat is the account balance of ada@example.com?<|im_end|>\n<|im_start|>assistant\n<|tool_call_start|>[find_customer(email=\"ada@example.com\")]<|tool_call_end|><|im_end|>\n<|im_start|>tool\n<|tool_response_start|>the customer id is K-318<|tool_response_end|><|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:54 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.207712357Z","response":"\u003c|tool_call_start|\u003e[get_ba","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.210090119Z","response":"lance","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.210402524Z","response":"(custom","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.210728174Z","response":"er_id","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.211034969Z","response":"=\"K","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.211337465Z","response":"-318","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.21143065Z","response":"\")","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.211768092Z","response":"]","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.211902463Z","response":"","done":true,"done_reason":"stop","total_duration":9181885,"load_duration":1716044,"prompt_eval_count":470,"prompt_eval_duration":1211188,"eval_count":9,"eval_duration":818633}
    chunks: '130@8 99@9 101@9 99@9 98@10 98@10 96@10 95@11 256@11'
    status:
      message: OK
      code: 200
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
      - '1256'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"find_customer\", \"description\": \"Find a customer''s id from their email address.\", \"parameters\": {\"type\": \"object\", \"required\": [\"email\"], \"properties\": {\"email\": {\"type\": \"string\", \"description\": \"The email address\"}}}}, {\"name\": \"get_balance\", \"description\": \"Get the balance of a customer''s account.\", \"parameters\": {\"type\": \"object\", \"required\": [\"customer_id\"], \"properties\": {\"customer_id\": {\"type\": \"string\", \"description\": \"An id from find_customer\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nWhat is the account balance of ada@example.com?<|im_end|>\n<|im_start|>assistant\n<|tool_call_start|>[find_customer(email=\"ada@example.com\")]<|tool_call_end|><|im_end|>\n<|im_start|>tool\n<|tool_response_start|>the customer id is K-318<|tool_response_end|><|im_end|>\n<|im_start|>assistant\n<|tool_call_start|>[get_balance(customer_id=\"K-318\")]<|tool_call_end|><|im_end|>\n<|im_start|>tool\n<|tool_response_start|>the balance is 764 euros<|tool_response_end|><|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:54 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.219728238Z","response":"The accoun","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.220470348Z","response":"t balanc","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.220793142Z","response":"e is","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.221047829Z","response":" 764","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.221310742Z","response":" euros","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.221509895Z","response":".","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.221874377Z","response":"","done":true,"done_reason":"stop","total_duration":7435184,"load_duration":1648027,"prompt_eval_count":531,"prompt_eval_duration":1633068,"eval_count":7,"eval_duration":686304}
    chunks: '104@7 102@7 98@8 98@8 100@8 95@9 256@9'
    status:
      message: OK
      code: 200
version: 1
