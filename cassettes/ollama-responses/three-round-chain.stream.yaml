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
      - '637'
    body: '{"model":"stand-in","input":[{"role":"user","content":"What is the account balance of ada@example.com?"}],"tools":[{"type":"function","name":"find_customer","description":"Find a customer''s id from their email address.","parameters":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]},"strict":false},{"type":"function","name":"get_balance","description":"Get the balance of a customer''s account.","parameters":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]},"strict":false}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Cache-Control:
      - no-cache
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - 'Wed, 06 Jan 2027 06:41:38 GMT'
    body:
      string: |+
        event: response.created
        data: {"response":{"background":false,"completed_at":null,"created_at":1799217698,"error":null,"frequency_penalty":0,"id":"resp_762508","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"stand-in","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Find a customer's id from their email address.","name":"find_customer","parameters":{"properties":{"email":{"description":"The email address","type":"string"}},"required":["email"],"type":"object"},"strict":false,"type":"function"},{"description":"Get the balance of a customer's account.","name":"get_balance","parameters":{"properties":{"customer_id":{"description":"An id from find_customer","type":"string"}},"required":["customer_id"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"background":false,"completed_at":null,"created_at":1799217698,"error":null,"frequency_penalty":0,"id":"resp_762508","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"stand-in","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Find a customer's id from their email address.","name":"find_customer","parameters":{"properties":{"email":{"description":"The email address","type":"string"}},"required":["email"],"type":"object"},"strict":false,"type":"function"},{"description":"Get the balance of a customer's account.","name":"get_balance","parameters":{"properties":{"customer_id":{"description":"An id from find_customer","type":"string"}},"required":["customer_id"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"arguments":"","call_id":"call_jb7e0hpu","id":"fc_448777_0","name":"find_customer","status":"in_progress","type":"function_call"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.function_call_arguments.delta
        data: {"delta":"{\"email\":\"ada@example.com\"}","item_id":"fc_448777_0","output_index":0,"sequence_number":3,"type":"response.function_call_arguments.delta"}

        event: response.function_call_arguments.done
        data: {"arguments":"{\"email\":\"ada@example.com\"}","item_id":"fc_448777_0","output_index":0,"sequence_number":4,"type":"response.function_call_arguments.done"}

        event: response.output_item.done
        data: {"item":{"arguments":"{\"email\":\"ada@example.com\"}","call_id":"call_jb7e0hpu","id":"fc_448777_0","name":"find_customer","status":"completed","type":"function_call"},"output_index":0,"sequence_number":5,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"background":false,"completed_at":1799217698,"created_at":1799217698,"error":null,"frequency_penalty":0,"id":"resp_762508","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"stand-in","object":"response","output":[{"arguments":"{\"email\":\"ada@example.com\"}","call_id":"call_jb7e0hpu","id":"fc_448777_0","name":"find_customer","status":"completed","type":"function_call"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Find a customer's id from their email address.","name":"find_customer","parameters":{"properties":{"email":{"description":"The email address","type":"string"}},"required":["email"],"type":"object"},"strict":false,"type":"function"},{"description":"Get the balance of a customer's account.","name":"get_balance","parameters":{"properties":{"customer_id":{"description":"An id from find_customer","type":"string"}},"required":["customer_id"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":587,"input_tokens_details":{"cached_tokens":0},"output_tokens":15,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":602}},"sequence_number":6,"type":"response.completed"}

    chunks: '1223@69 1231@69 254@72 206@72 208@72 281@72 1534@73'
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
      - '870'
    body: '{"model":"stand-in","input":[{"role":"user","content":"What is the account balance of ada@example.com?"},{"type":"function_call","call_id":"call_jb7e0hpu","name":"find_customer","id":"fc_448777_0","arguments":"{\"email\":\"ada@example.com\"}"},{"type":"function_call_output","call_id":"call_jb7e0hpu","output":"the customer id is K-318"}],"tools":[{"type":"function","name":"find_customer","description":"Find a customer''s id from their email address.","parameters":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]},"strict":false},{"type":"function","name":"get_balance","description":"Get the balance of a customer''s account.","parameters":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]},"strict":false}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Cache-Control:
      - no-cache
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - 'Wed, 06 Jan 2027 06:41:39 GMT'
    body:
      string: |+
        event: response.created
        data: {"response":{"background":false,"completed_at":null,"created_at":1799217699,"error":null,"frequency_penalty":0,"id":"resp_412957","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"stand-in","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Find a customer's id from their email address.","name":"find_customer","parameters":{"properties":{"email":{"description":"The email address","type":"string"}},"required":["email"],"type":"object"},"strict":false,"type":"function"},{"description":"Get the balance of a customer's account.","name":"get_balance","parameters":{"properties":{"customer_id":{"description":"An id from find_customer","type":"string"}},"required":["customer_id"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"background":false,"completed_at":null,"created_at":1799217699,"error":null,"frequency_penalty":0,"id":"resp_412957","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"stand-in","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Find a customer's id from their email address.","name":"find_customer","parameters":{"properties":{"email":{"description":"The email address","type":"string"}},"required":["email"],"type":"object"},"strict":false,"type":"function"},{"description":"Get the balance of a customer's account.","name":"get_balance","parameters":{"properties":{"customer_id":{"description":"An id from find_customer","type":"string"}},"required":["customer_id"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"arguments":"","call_id":"call_khb77xaq","id":"fc_402293_0","name":"get_balance","status":"in_progress","type":"function_call"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.function_call_arguments.delta
        data: {"delta":"{\"customer_id\":\"K-318\"}","item_id":"fc_402293_0","output_index":0,"sequence_number":3,"type":"response.function_call_arguments.delta"}

        event: response.function_call_arguments.done
        data: {"arguments":"{\"customer_id\":\"K-318\"}","item_id":"fc_402293_0","output_index":0,"sequence_number":4,"type":"response.function_call_arguments.done"}

        event: response.output_item.done
        data: {"item":{"arguments":"{\"customer_id\":\"K-318\"}","call_id":"call_khb77xaq","id":"fc_402293_0","name":"get_balance","status":"completed","type":"function_call"},"output_index":0,"sequence_number":5,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"background":false,"completed_at":1799217699,"created_at":1799217699,"error":null,"frequency_penalty":0,"id":"resp_412957","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"stand-in","object":"response","output":[{"arguments":"{\"customer_id\":\"K-318\"}","call_id":"call_khb77xaq","id":"fc_402293_0","name":"get_balance","status":"completed","type":"function_call"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Find a customer's id from their email address.","name":"find_customer","parameters":{"properties":{"email":{"description":"The email address","type":"string"}},"required":["email"],"type":"object"},"strict":false,"type":"function"},{"description":"Get the balance of a customer's account.","name":"get_balance","parameters":{"properties":{"customer_id":{"description":"An id from find_customer","type":"string"}},"required":["customer_id"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":699,"input_tokens_details":{"cached_tokens":0},"output_tokens":16,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":715}},"sequence_number":6,"type":"response.completed"}

    chunks: '1223@83 1231@83 252@83 202@83 204@83 275@83 1528@83'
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
      - '1097'
    body: '{"model":"stand-in","input":[{"role":"user","content":"What is the account balance of ada@example.com?"},{"type":"function_call","call_id":"call_jb7e0hpu","name":"find_customer","id":"fc_448777_0","arguments":"{\"email\":\"ada@example.com\"}"},{"type":"function_call_output","call_id":"call_jb7e0hpu","output":"the customer id is K-318"},{"type":"function_call","call_id":"call_khb77xaq","name":"get_balance","id":"fc_402293_0","arguments":"{\"customer_id\":\"K-318\"}"},{"type":"function_call_output","call_id":"call_khb77xaq","output":"the balance is 764 euros"}],"tools":[{"type":"function","name":"find_customer","description":"Find a customer''s id from their email address.","parameters":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]},"strict":false},{"type":"function","name":"get_balance","description":"Get the balance of a customer''s account.","parameters":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]},"strict":false}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Cache-Control:
      - no-cache
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - 'Wed, 06 Jan 2027 06:41:39 GMT'
    body:
      string: |+
        event: response.created
        data: {"response":{"background":false,"completed_at":null,"created_at":1799217699,"error":null,"frequency_penalty":0,"id":"resp_365471","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"stand-in","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Find a customer's id from their email address.","name":"find_customer","parameters":{"properties":{"email":{"description":"The email address","type":"string"}},"required":["email"],"type":"object"},"strict":false,"type":"function"},{"description":"Get the balance of a customer's account.","name":"get_balance","parameters":{"properties":{"customer_id":{"description":"An id from find_customer","type":"string"}},"required":["customer_id"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"background":false,"completed_at":null,"created_at":1799217699,"error":null,"frequency_penalty":0,"id":"resp_365471","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"stand-in","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Find a customer's id from their email address.","name":"find_customer","parameters":{"properties":{"email":{"description":"The email address","type":"string"}},"required":["email"],"type":"object"},"strict":false,"type":"function"},{"description":"Get the balance of a customer's account.","name":"get_balance","parameters":{"properties":{"customer_id":{"description":"An id from find_customer","type":"string"}},"required":["customer_id"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"content":[],"id":"msg_979900","role":"assistant","status":"in_progress","type":"message"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.content_part.added
        data: {"content_index":0,"item_id":"msg_979900","output_index":0,"part":{"annotations":[],"logprobs":[],"text":"","type":"output_text"},"sequence_number":3,"type":"response.content_part.added"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"T","item_id":"msg_979900","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"h","item_id":"msg_979900","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"e","item_id":"msg_979900","logprobs":[],"output_index":0,"sequence_number":6,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" accoun","item_id":"msg_979900","logprobs":[],"output_index":0,"sequence_number":7,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"t","item_id":"msg_979900","logprobs":[],"output_index":0,"sequence_number":8,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" balanc","item_id":"msg_979900","logprobs":[],"output_index":0,"sequence_number":9,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"e","item_id":"msg_979900","logprobs":[],"output_index":0,"sequence_number":10,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" ","item_id":"msg_979900","logprobs":[],"output_index":0,"sequence_number":11,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"i","item_id":"msg_979900","logprobs":[],"output_index":0,"sequence_number":12,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"s","item_id":"msg_979900","logprobs":[],"output_index":0,"sequence_number":13,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" 764","item_id":"msg_979900","logprobs":[],"output_index":0,"sequence_number":14,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" euros","item_id":"msg_979900","logprobs":[],"output_index":0,"sequence_number":15,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":".","item_id":"msg_979900","logprobs":[],"output_index":0,"sequence_number":16,"type":"response.output_text.delta"}

        event: response.output_text.done
        data: {"content_index":0,"item_id":"msg_979900","logprobs":[],"output_index":0,"sequence_number":17,"text":"The account balance is 764 euros.","type":"response.output_text.done"}

        event: response.content_part.done
        data: {"content_index":0,"item_id":"msg_979900","output_index":0,"part":{"annotations":[],"logprobs":[],"text":"The account balance is 764 euros.","type":"output_text"},"sequence_number":18,"type":"response.content_part.done"}

        event: response.output_item.done
        data: {"item":{"content":[{"annotations":[],"logprobs":[],"text":"The account balance is 764 euros.","type":"output_text"}],"id":"msg_979900","role":"assistant","status":"completed","type":"message"},"output_index":0,"sequence_number":19,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"background":false,"completed_at":1799217699,"created_at":1799217699,"error":null,"frequency_penalty":0,"id":"resp_365471","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"stand-in","object":"response","output":[{"content":[{"annotations":[],"logprobs":[],"text":"The account balance is 764 euros.","type":"output_text"}],"id":"msg_979900","role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Find a customer's id from their email address.","name":"find_customer","parameters":{"properties":{"email":{"description":"The email address","type":"string"}},"required":["email"],"type":"object"},"strict":false,"type":"function"},{"description":"Get the balance of a customer's account.","name":"get_balance","parameters":{"properties":{"customer_id":{"description":"An id from find_customer","type":"string"}},"required":["customer_id"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":813,"input_tokens_details":{"cached_tokens":0},"output_tokens":14,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":827}},"sequence_number":20,"type":"response.completed"}

    chunks: '1223@85 1231@86 215@86 230@86 183@86 183@91 183@91 189@104 183@129 189@129 184@129 184@129 184@129 184@129 187@129 189@129 184@131 213@132 262@132 308@132 1561@132'
version: 1
