metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:39281'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:39281/v1/messages
    headers:
      Host:
      - '127.0.0.1:39281'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      anthropic-version:
      - '2023-06-01'
      Content-Length:
      - '621'
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"What is the account balance of ada@example.com?"}]}],"tools":[{"name":"find_customer","description":"Find a customer''s id from their email address.","input_schema":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]}},{"name":"get_balance","description":"Get the balance of a customer''s account.","input_schema":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]}}],"stream":true}'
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
      - 'Sat, 02 Jan 2027 14:22:42 GMT'
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_1dbb671fdb2b27ba2abf3b6b","type":"message","role":"assistant","model":"stand-in","content":[],"usage":{"input_tokens":101,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"tool_use","id":"call_9md3zp93","name":"find_customer","input":{}}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{\"email\":\"ada@example.com\"}"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"tool_use"},"usage":{"input_tokens":414,"output_tokens":11}}

        event: message_stop
        data: {"type":"message_stop"}

    chunks: '216@7 166@7 160@7 73@7 136@7 51@7'
- request:
    method: POST
    uri: http://127.0.0.1:39281/v1/messages
    headers:
      Host:
      - '127.0.0.1:39281'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      anthropic-version:
      - '2023-06-01'
      Content-Length:
      - '872'
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"What is the account balance of ada@example.com?"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call_9md3zp93","name":"find_customer","input":{"email":"ada@example.com"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_9md3zp93","content":"the customer id is K-318"}]}],"tools":[{"name":"find_customer","description":"Find a customer''s id from their email address.","input_schema":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]}},{"name":"get_balance","description":"Get the balance of a customer''s account.","input_schema":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]}}],"stream":true}'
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
      - 'Sat, 02 Jan 2027 14:22:42 GMT'
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_11c9e70c1770fd3c7fd36fa0","type":"message","role":"assistant","model":"stand-in","content":[],"usage":{"input_tokens":151,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"tool_use","id":"call_abe3qn4v","name":"get_balance","input":{}}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{\"customer_id\":\"K-318\"}"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"tool_use"},"usage":{"input_tokens":470,"output_tokens":10}}

        event: message_stop
        data: {"type":"message_stop"}

    chunks: '216@13 164@14 156@14 73@14 136@14 51@14'
- request:
    method: POST
    uri: http://127.0.0.1:39281/v1/messages
    headers:
      Host:
      - '127.0.0.1:39281'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      anthropic-version:
      - '2023-06-01'
      Content-Length:
      - '1117'
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"What is the account balance of ada@example.com?"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call_9md3zp93","name":"find_customer","input":{"email":"ada@example.com"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_9md3zp93","content":"the customer id is K-318"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call_abe3qn4v","name":"get_balance","input":{"customer_id":"K-318"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_abe3qn4v","content":"the balance is 764 euros"}]}],"tools":[{"name":"find_customer","description":"Find a customer''s id from their email address.","input_schema":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]}},{"name":"get_balance","description":"Get the balance of a customer''s account.","input_schema":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]}}],"stream":true}'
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
      - 'Sat, 02 Jan 2027 14:22:42 GMT'
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_bfa982a9e5676ab957bb42da","type":"message","role":"assistant","model":"stand-in","content":[],"usage":{"input_tokens":200,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"The accoun"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"t balanc"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"e is"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" 764"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" euros"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"."}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":531,"output_tokens":7}}

        event: message_stop
        data: {"type":"message_stop"}

    chunks: '216@12 117@12 125@12 123@13 119@14 119@14 121@14 116@14 73@14 135@14 51@14'
version: 1
