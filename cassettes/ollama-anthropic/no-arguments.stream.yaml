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
      - '331'
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"How many tickets are in the support queue right now?"}]}],"tools":[{"name":"get_queue_length","description":"Count the tickets that are waiting in the support queue.","input_schema":{"type":"object","properties":{}}}],"stream":true}'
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
        data: {"type":"message_start","message":{"id":"msg_ba2bff3693f779de9d28d59f","type":"message","role":"assistant","model":"stand-in","content":[],"usage":{"input_tokens":40,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"tool_use","id":"call_i65w1btt","name":"get_queue_length","input":{}}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{}"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"tool_use"},"usage":{"input_tokens":189,"output_tokens":9}}

        event: message_stop
        data: {"type":"message_stop"}

    chunks: '215@7 169@7 131@7 73@7 135@7 51@7'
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
      - '558'
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"How many tickets are in the support queue right now?"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call_i65w1btt","name":"get_queue_length","input":{}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_i65w1btt","content":"17 tickets are waiting"}]}],"tools":[{"name":"get_queue_length","description":"Count the tickets that are waiting in the support queue.","input_schema":{"type":"object","properties":{}}}],"stream":true}'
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
        data: {"type":"message_start","message":{"id":"msg_2d72ada85a407d5cc0541eac","type":"message","role":"assistant","model":"stand-in","content":[],"usage":{"input_tokens":84,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"The queue"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" holds"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" 17"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" ticket"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"s"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"."}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":239,"output_tokens":7}}

        event: message_stop
        data: {"type":"message_stop"}

    chunks: '215@7 117@7 124@7 121@7 118@7 122@7 116@7 116@7 73@7 135@7 51@7'
version: 1
