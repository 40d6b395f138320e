metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:41429'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:41429/v1/messages
    headers:
      Host:
      - '127.0.0.1:41429'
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
    headers:
      Cache-Control:
      - no-cache
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - 'Sat, 02 Jan 2027 14:18:52 GMT'
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_5d11af1893f7e34b775f23ef","type":"message","role":"assistant","model":"stand-in","content":[],"usage":{"input_tokens":101,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"tool_use","id":"call_55bsxjo5","name":"find_customer","input":{}}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{\"email\":\"ada@example.com\"}"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"tool_use"},"usage":{"input_tokens":414,"output_tokens":11}}

        event: message_stop
        data: {"type":"message_stop"}

    chunks: '216@6 166@6 160@6 73@7 136@7 51@7'
    status:
      message: OK
      code: 200
- request:
    method: POST
    uri: http://127.0.0.1:41429/v1/messages
    headers:
      Host:
      - '127.0.0.1:41429'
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
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"What is the account balance of ada@example.com?"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call_55bsxjo5","name":"find_customer","input":{"email":"ada@example.com"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_55bsxjo5","content":"the customer id is K-318"}]}],"tools":[{"name":"find_customer","description":"Find a customer''s id from their email address.","input_schema":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]}},{"name":"get_balance","description":"Get the balance of a customer''s account.","input_schema":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]}}],"stream":true}'
  response:
    headers:
      Cache-Control:
      - no-cache
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - 'Sat, 02 Jan 2027 14:18:52 GMT'
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_3a387e3f0739c66b3c5d13a0","type":"message","role":"assistant","model":"stand-in","content":[],"usage":{"input_tokens":151,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"tool_use","id":"call_h0r9tcgc","name":"get_balance","input":{}}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{\"customer_id\":\"K-318\"}"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"tool_use"},"usage":{"input_tokens":470,"output_tokens":10}}

        event: message_stop
        data: {"type":"message_stop"}

    chunks: '216@7 164@7 156@7 73@8 136@8 51@8'
    status:
      message: OK
      code: 200
- request:
    method: POST
    uri: http://127.0.0.1:41429/v1/messages
    headers:
      Host:
      - '127.0.0.1:41429'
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
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"What is the account balance of ada@example.com?"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call_55bsxjo5","name":"find_customer","input":{"email":"ada@example.com"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_55bsxjo5","content":"the customer id is K-318"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call_h0r9tcgc","name":"get_balance","input":{"customer_id":"K-318"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_h0r9tcgc","content":"the balance is 764 euros"}]}],"tools":[{"name":"find_customer","description":"Find a customer''s id from their email address.","input_schema":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]}},{"name":"get_balance","description":"Get the balance of a customer''s account.","input_schema":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]}}],"stream":true}'
  response:
    headers:
      Cache-Control:
      - no-cache
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - 'Sat, 02 Jan 2027 14:18:52 GMT'
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_f3bf327c2392adf119421112","type":"message","role":"assistant","model":"stand-in","content":[],"usage":{"input_tokens":200,"output_tokens":0}}}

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

    chunks: '216@8 117@8 125@9 123@9 119@9 119@10 121@10 116@10 73@10 135@10 51@10'
    status:
      message: OK
      code: 200
version: 1
