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
      - '426'
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"Read the log from the cursor \"start\", one page at a time, until you reach its last page."}]}],"tools":[{"name":"read_page","description":"Read one page of the log.","input_schema":{"type":"object","properties":{"cursor":{"type":"string","description":"The cursor of the page to read"}},"required":["cursor"]}}],"stream":true}'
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
        data: {"type":"message_start","message":{"id":"msg_e3c842c2100b6c7c371b1937","type":"message","role":"assistant","model":"stand-in","content":[],"usage":{"input_tokens":63,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"tool_use","id":"call_5oyuofmq","name":"read_page","input":{}}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{\"cursor\":\"start\"}"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"tool_use"},"usage":{"input_tokens":259,"output_tokens":7}}

        event: message_stop
        data: {"type":"message_stop"}

    chunks: '215@8 162@8 151@8 73@9 135@9 51@9'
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
      - '675'
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"Read the log from the cursor \"start\", one page at a time, until you reach its last page."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call_5oyuofmq","name":"read_page","input":{"cursor":"start"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_5oyuofmq","content":"nothing here, the next cursor is q7"}]}],"tools":[{"name":"read_page","description":"Read one page of the log.","input_schema":{"type":"object","properties":{"cursor":{"type":"string","description":"The cursor of the page to read"}},"required":["cursor"]}}],"stream":true}'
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
        data: {"type":"message_start","message":{"id":"msg_6ad5dd038fffbedf7d0614ee","type":"message","role":"assistant","model":"stand-in","content":[],"usage":{"input_tokens":113,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"tool_use","id":"call_4ql49qt4","name":"read_page","input":{}}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{\"cursor\":\"q7\"}"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"tool_use"},"usage":{"input_tokens":317,"output_tokens":7}}

        event: message_stop
        data: {"type":"message_stop"}

    chunks: '216@11 162@11 148@11 73@11 135@11 51@11'
version: 1
