metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-06'
      host: '127.0.0.1:40827'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:40827/v1/messages
    headers:
      Host:
      - '127.0.0.1:40827'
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
      - 'Wed, 06 Jan 2027 06:41:55 GMT'
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_eda96ca7817a99765717caab","type":"message","role":"assistant","model":"stand-in","content":[],"usage":{"input_tokens":40,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"tool_use","id":"call_m6cd7mbp","name":"get_queue_length","input":{}}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{}"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"tool_use"},"usage":{"input_tokens":281,"output_tokens":10}}

        event: message_stop
        data: {"type":"message_stop"}

    chunks: '215@62 169@63 131@63 73@63 136@63 51@63'
- request:
    method: POST
    uri: http://127.0.0.1:40827/v1/messages
    headers:
      Host:
      - '127.0.0.1:40827'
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
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"How many tickets are in the support queue right now?"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call_m6cd7mbp","name":"get_queue_length","input":{}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_m6cd7mbp","content":"17 tickets are waiting"}]}],"tools":[{"name":"get_queue_length","description":"Count the tickets that are waiting in the support queue.","input_schema":{"type":"object","properties":{}}}],"stream":true}'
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
      - 'Wed, 06 Jan 2027 06:41:55 GMT'
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_1a8853eb79f401d53b6a2e55","type":"message","role":"assistant","model":"stand-in","content":[],"usage":{"input_tokens":84,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"T"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"h"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"e"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" queue"}}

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
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":369,"output_tokens":10}}

        event: message_stop
        data: {"type":"message_stop"}

    chunks: '215@57 117@57 116@57 116@57 116@57 121@57 121@57 118@57 122@57 116@57 116@57 73@57 136@57 51@58'
version: 1
