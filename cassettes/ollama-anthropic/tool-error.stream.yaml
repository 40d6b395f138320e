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
      - '431'
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"Find the stock of part H-1. If the tool reports an error, follow its advice."}]}],"tools":[{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","input_schema":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}],"stream":true}'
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
        data: {"type":"message_start","message":{"id":"msg_09ed2dd185c1f0a09855b5a9","type":"message","role":"assistant","model":"stand-in","content":[],"usage":{"input_tokens":65,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"tool_use","id":"call_3a3u80bq","name":"get_stock","input":{}}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{\"sku\":\"H-1\"}"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"tool_use"},"usage":{"input_tokens":267,"output_tokens":7}}

        event: message_stop
        data: {"type":"message_stop"}

    chunks: '215@7 162@7 146@7 73@8 135@8 51@8'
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
      - '721'
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"Find the stock of part H-1. If the tool reports an error, follow its advice."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call_3a3u80bq","name":"get_stock","input":{"sku":"H-1"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_3a3u80bq","content":"H-1 has been renamed, so call this tool again with the code H-100","is_error":true}]}],"tools":[{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","input_schema":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}],"stream":true}'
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
        data: {"type":"message_start","message":{"id":"msg_88d6b2ec210d9cf652f320d7","type":"message","role":"assistant","model":"stand-in","content":[],"usage":{"input_tokens":125,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"tool_use","id":"call_9b6ww8fm","name":"get_stock","input":{}}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{\"sku\":\"H-100\"}"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"tool_use"},"usage":{"input_tokens":354,"output_tokens":7}}

        event: message_stop
        data: {"type":"message_stop"}

    chunks: '216@10 162@11 148@11 73@11 135@11 51@11'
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
      - '969'
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"Find the stock of part H-1. If the tool reports an error, follow its advice."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call_3a3u80bq","name":"get_stock","input":{"sku":"H-1"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_3a3u80bq","content":"H-1 has been renamed, so call this tool again with the code H-100","is_error":true}]},{"role":"assistant","content":[{"type":"tool_use","id":"call_9b6ww8fm","name":"get_stock","input":{"sku":"H-100"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_9b6ww8fm","content":"55 units of H-100 are in the basement"}]}],"tools":[{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","input_schema":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}],"stream":true}'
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
        data: {"type":"message_start","message":{"id":"msg_9ef397716d78d50002c8d241","type":"message","role":"assistant","model":"stand-in","content":[],"usage":{"input_tokens":174,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"H"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"-1"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" is now"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" H"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"-100"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":", and 55"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" units are"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" in stock"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"."}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":408,"output_tokens":10}}

        event: message_stop
        data: {"type":"message_stop"}

    chunks: '216@6 117@7 116@7 117@7 122@7 117@8 119@8 123@8 125@8 124@9 116@9 73@10 136@10 51@10'
    status:
      message: OK
      code: 200
version: 1
