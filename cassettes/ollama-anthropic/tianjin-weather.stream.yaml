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
      - '400'
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"今天天津的天气怎么样？"}]}],"tools":[{"name":"get_current_weather","description":"查询指定城市今天的天气。","input_schema":{"type":"object","properties":{"location":{"type":"string","description":"城市的全称，例如：北京市"}},"required":["location"]}}],"stream":true}'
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
        data: {"type":"message_start","message":{"id":"msg_8582f3f458252bb6c346f58a","type":"message","role":"assistant","model":"stand-in","content":[],"usage":{"input_tokens":57,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"tool_use","id":"call_x5kb52gq","name":"get_current_weather","input":{}}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{\"location\":\"天津市\"}"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"tool_use"},"usage":{"input_tokens":255,"output_tokens":11}}

        event: message_stop
        data: {"type":"message_stop"}

    chunks: '215@8 172@8 157@8 73@8 136@8 51@8'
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
      - '672'
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"今天天津的天气怎么样？"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call_x5kb52gq","name":"get_current_weather","input":{"location":"天津市"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_x5kb52gq","content":"天津市：晴天，20-28°C，北风2级"}]}],"tools":[{"name":"get_current_weather","description":"查询指定城市今天的天气。","input_schema":{"type":"object","properties":{"location":{"type":"string","description":"城市的全称，例如：北京市"}},"required":["location"]}}],"stream":true}'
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
        data: {"type":"message_start","message":{"id":"msg_e79b0926fc10c0119aff0097","type":"message","role":"assistant","model":"stand-in","content":[],"usage":{"input_tokens":113,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"今天天津是晴"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"天"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"，气温20"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"-"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"28"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"°"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"C"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"，北风2级"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"。"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":329,"output_tokens":10}}

        event: message_stop
        data: {"type":"message_stop"}

    chunks: '216@7 117@7 133@7 118@8 126@8 116@8 117@9 117@9 116@9 128@10 118@10 73@10 136@10 51@10'
version: 1
