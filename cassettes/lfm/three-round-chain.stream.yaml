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
      - 'Wed, 06 Jan 2027 06:42:16 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:42:16.506578899Z","response":"\u003c|tool_call_start|\u003e","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:16.506587933Z","response":"[fin","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:16.506710345Z","response":"d_cust","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:16.506713189Z","response":"omer","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:16.506735773Z","response":"(ema","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:16.506738637Z","response":"il=\"","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:16.506760901Z","response":"ada","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:16.506763424Z","response":"@exa","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:16.506788031Z","response":"mple","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:16.506790525Z","response":".com","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:16.506813109Z","response":"\"","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:16.506816133Z","response":")","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:16.506838156Z","response":"]","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:16.506842633Z","response":"","done":true,"done_reason":"stop","total_duration":87321636,"load_duration":33392920,"prompt_eval_count":587,"prompt_eval_duration":395640,"eval_count":14,"eval_duration":1288414}
    chunks: '123@99 98@99 100@99 98@99 98@99 99@99 97@99 98@99 98@100 98@100 96@100 95@100 95@100 259@100'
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
      - 'Wed, 06 Jan 2027 06:42:16 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:42:16.590536946Z","response":"\u003c|tool_call_start|\u003e","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:16.602034684Z","response":"[","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:16.603542364Z","response":"g","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:16.604830196Z","response":"e","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:16.614511172Z","response":"t","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:16.641336362Z","response":"_balan","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:16.641345366Z","response":"ce(c","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:16.641483422Z","response":"ustome","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:16.641486386Z","response":"r_id","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:16.641511844Z","response":"=\"K-","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:16.641514849Z","response":"318","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:16.641557362Z","response":"\"","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:16.641560277Z","response":")","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:16.64158272Z","response":"]","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:16.641587717Z","response":"","done":true,"done_reason":"stop","total_duration":102284555,"load_duration":15740229,"prompt_eval_count":699,"prompt_eval_duration":20742353,"eval_count":15,"eval_duration":43967571}
    chunks: '123@73 95@75 95@76 95@77 95@87 100@118 98@119 100@119 98@119 99@119 97@119 96@119 95@119 94@119 263@119'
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
      - 'Wed, 06 Jan 2027 06:42:16 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:42:16.766074254Z","response":"T","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:16.796845112Z","response":"h","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:16.79719233Z","response":"e","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:16.797207683Z","response":" accoun","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:16.797247382Z","response":"t","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:16.79725283Z","response":" balanc","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:16.79728632Z","response":"e","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:16.79729305Z","response":" ","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:16.797323486Z","response":"i","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:16.797331958Z","response":"s","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:16.797356175Z","response":" 764","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:16.827372988Z","response":" euros","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:16.834261397Z","response":".","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:16.854431025Z","response":"","done":true,"done_reason":"stop","total_duration":173889338,"load_duration":26688255,"prompt_eval_count":813,"prompt_eval_duration":38837966,"eval_count":14,"eval_duration":86811415}
    chunks: '95@143 95@143 94@143 101@143 95@143 100@143 94@143 94@144 95@144 95@144 98@144 100@171 95@171 263@194'
version: 1
