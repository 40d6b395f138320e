metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-06'
      host: '127.0.0.1:46129'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:46129/v1/responses
    headers:
      Host:
      - '127.0.0.1:46129'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '638'
    body: '{"model":"stand-in","input":[{"role":"user","content":"What is the account balance of ada@example.com?"}],"tools":[{"type":"function","name":"find_customer","description":"Find a customer''s id from their email address.","parameters":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]},"strict":false},{"type":"function","name":"get_balance","description":"Get the balance of a customer''s account.","parameters":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]},"strict":false}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:41:38 GMT'
      Content-Length:
      - '1445'
    body:
      string: |+
        {"id":"resp_661551","object":"response","created_at":1799217698,"completed_at":1799217698,"status":"completed","incomplete_details":null,"model":"stand-in","previous_response_id":null,"instructions":null,"output":[{"id":"fc_resp_661551_0","type":"function_call","status":"completed","call_id":"call_3x1vxaaz","name":"find_customer","arguments":"{\"email\":\"ada@example.com\"}"}],"error":null,"tools":[{"type":"function","name":"find_customer","description":"Find a customer's id from their email address.","strict":false,"parameters":{"properties":{"email":{"description":"The email address","type":"string"}},"required":["email"],"type":"object"}},{"type":"function","name":"get_balance","description":"Get the balance of a customer's account.","strict":false,"parameters":{"properties":{"customer_id":{"description":"An id from find_customer","type":"string"}},"required":["customer_id"],"type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":null,"usage":{"input_tokens":587,"output_tokens":15,"total_tokens":602,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":null,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    chunks: '1445@233'
- request:
    method: POST
    uri: http://127.0.0.1:46129/v1/responses
    headers:
      Host:
      - '127.0.0.1:46129'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '876'
    body: '{"model":"stand-in","input":[{"role":"user","content":"What is the account balance of ada@example.com?"},{"type":"function_call","call_id":"call_3x1vxaaz","name":"find_customer","id":"fc_resp_661551_0","arguments":"{\"email\":\"ada@example.com\"}"},{"type":"function_call_output","call_id":"call_3x1vxaaz","output":"the customer id is K-318"}],"tools":[{"type":"function","name":"find_customer","description":"Find a customer''s id from their email address.","parameters":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]},"strict":false},{"type":"function","name":"get_balance","description":"Get the balance of a customer''s account.","parameters":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]},"strict":false}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:41:38 GMT'
      Content-Length:
      - '1439'
    body:
      string: |+
        {"id":"resp_488074","object":"response","created_at":1799217698,"completed_at":1799217698,"status":"completed","incomplete_details":null,"model":"stand-in","previous_response_id":null,"instructions":null,"output":[{"id":"fc_resp_488074_0","type":"function_call","status":"completed","call_id":"call_sz79mwli","name":"get_balance","arguments":"{\"customer_id\":\"K-318\"}"}],"error":null,"tools":[{"type":"function","name":"find_customer","description":"Find a customer's id from their email address.","strict":false,"parameters":{"properties":{"email":{"description":"The email address","type":"string"}},"required":["email"],"type":"object"}},{"type":"function","name":"get_balance","description":"Get the balance of a customer's account.","strict":false,"parameters":{"properties":{"customer_id":{"description":"An id from find_customer","type":"string"}},"required":["customer_id"],"type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":null,"usage":{"input_tokens":699,"output_tokens":16,"total_tokens":715,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":null,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    chunks: '1439@95'
- request:
    method: POST
    uri: http://127.0.0.1:46129/v1/responses
    headers:
      Host:
      - '127.0.0.1:46129'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '1108'
    body: '{"model":"stand-in","input":[{"role":"user","content":"What is the account balance of ada@example.com?"},{"type":"function_call","call_id":"call_3x1vxaaz","name":"find_customer","id":"fc_resp_661551_0","arguments":"{\"email\":\"ada@example.com\"}"},{"type":"function_call_output","call_id":"call_3x1vxaaz","output":"the customer id is K-318"},{"type":"function_call","call_id":"call_sz79mwli","name":"get_balance","id":"fc_resp_488074_0","arguments":"{\"customer_id\":\"K-318\"}"},{"type":"function_call_output","call_id":"call_sz79mwli","output":"the balance is 764 euros"}],"tools":[{"type":"function","name":"find_customer","description":"Find a customer''s id from their email address.","parameters":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]},"strict":false},{"type":"function","name":"get_balance","description":"Get the balance of a customer''s account.","parameters":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]},"strict":false}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:41:38 GMT'
      Content-Length:
      - '1466'
    body:
      string: |+
        {"id":"resp_521109","object":"response","created_at":1799217698,"completed_at":1799217698,"status":"completed","incomplete_details":null,"model":"stand-in","previous_response_id":null,"instructions":null,"output":[{"id":"msg_616046","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The account balance is 764 euros.","annotations":[],"logprobs":[]}]}],"error":null,"tools":[{"type":"function","name":"find_customer","description":"Find a customer's id from their email address.","strict":false,"parameters":{"properties":{"email":{"description":"The email address","type":"string"}},"required":["email"],"type":"object"}},{"type":"function","name":"get_balance","description":"Get the balance of a customer's account.","strict":false,"parameters":{"properties":{"customer_id":{"description":"An id from find_customer","type":"string"}},"required":["customer_id"],"type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":null,"usage":{"input_tokens":813,"output_tokens":14,"total_tokens":827,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":null,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    chunks: '1466@90'
version: 1
