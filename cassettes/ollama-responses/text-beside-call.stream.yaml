metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:43437'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:43437/v1/responses
    headers:
      Host:
      - '127.0.0.1:43437'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '431'
    body: '{"model":"stand-in","input":[{"role":"user","content":"Say \"Let me check\" and, in that same reply, call the tool to count the stock of part E-5."}],"tools":[{"type":"function","name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]},"strict":false}],"stream":true}'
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
      - 'Sat, 02 Jan 2027 14:22:40 GMT'
    body:
      string: |+
        event: response.created
        data: {"response":{"background":false,"completed_at":null,"created_at":1798899760,"error":null,"frequency_penalty":0,"id":"resp_198741","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"stand-in","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Count the units of a part that are in the warehouse.","name":"get_stock","parameters":{"properties":{"sku":{"description":"The part's code, such as A-1","type":"string"}},"required":["sku"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"background":false,"completed_at":null,"created_at":1798899760,"error":null,"frequency_penalty":0,"id":"resp_198741","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"stand-in","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Count the units of a part that are in the warehouse.","name":"get_stock","parameters":{"properties":{"sku":{"description":"The part's code, such as A-1","type":"string"}},"required":["sku"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"content":[],"id":"msg_254707","role":"assistant","status":"in_progress","type":"message"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.content_part.added
        data: {"content_index":0,"item_id":"msg_254707","output_index":0,"part":{"annotations":[],"logprobs":[],"text":"","type":"output_text"},"sequence_number":3,"type":"response.content_part.added"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"Let","item_id":"msg_254707","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" me","item_id":"msg_254707","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" check","item_id":"msg_254707","logprobs":[],"output_index":0,"sequence_number":6,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":".","item_id":"msg_254707","logprobs":[],"output_index":0,"sequence_number":7,"type":"response.output_text.delta"}

        event: response.output_item.added
        data: {"item":{"arguments":"","call_id":"call_34dljbp2","id":"fc_977623_0","name":"get_stock","status":"in_progress","type":"function_call"},"output_index":0,"sequence_number":8,"type":"response.output_item.added"}

        event: response.function_call_arguments.delta
        data: {"delta":"{\"sku\":\"E-5\"}","item_id":"fc_977623_0","output_index":0,"sequence_number":9,"type":"response.function_call_arguments.delta"}

        event: response.function_call_arguments.done
        data: {"arguments":"{\"sku\":\"E-5\"}","item_id":"fc_977623_0","output_index":0,"sequence_number":10,"type":"response.function_call_arguments.done"}

        event: response.output_item.done
        data: {"item":{"arguments":"{\"sku\":\"E-5\"}","call_id":"call_34dljbp2","id":"fc_977623_0","name":"get_stock","status":"completed","type":"function_call"},"output_index":0,"sequence_number":11,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"background":false,"completed_at":1798899760,"created_at":1798899760,"error":null,"frequency_penalty":0,"id":"resp_198741","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"stand-in","object":"response","output":[{"arguments":"{\"sku\":\"E-5\"}","call_id":"call_34dljbp2","id":"fc_977623_0","name":"get_stock","status":"completed","type":"function_call"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Count the units of a part that are in the warehouse.","name":"get_stock","parameters":{"properties":{"sku":{"description":"The part's code, such as A-1","type":"string"}},"required":["sku"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":267,"input_tokens_details":{"cached_tokens":0},"output_tokens":13,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":280}},"sequence_number":12,"type":"response.completed"}

    chunks: '973@8 981@8 215@8 230@8 185@9 185@9 188@9 183@9 250@9 192@9 195@9 264@9 1267@9'
- request:
    method: POST
    uri: http://127.0.0.1:43437/v1/responses
    headers:
      Host:
      - '127.0.0.1:43437'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '806'
    body: '{"model":"stand-in","input":[{"role":"user","content":"Say \"Let me check\" and, in that same reply, call the tool to count the stock of part E-5."},{"type":"message","role":"assistant","status":"completed","content":[{"type":"output_text","text":"Let me check.","annotations":[]}],"id":"msg_254707"},{"type":"function_call","call_id":"call_34dljbp2","name":"get_stock","id":"fc_977623_0","arguments":"{\"sku\":\"E-5\"}"},{"type":"function_call_output","call_id":"call_34dljbp2","output":"63 units of E-5 are in the annex"}],"tools":[{"type":"function","name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]},"strict":false}],"stream":true}'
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
      - 'Sat, 02 Jan 2027 14:22:40 GMT'
    body:
      string: |+
        event: response.created
        data: {"response":{"background":false,"completed_at":null,"created_at":1798899760,"error":null,"frequency_penalty":0,"id":"resp_271468","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"stand-in","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Count the units of a part that are in the warehouse.","name":"get_stock","parameters":{"properties":{"sku":{"description":"The part's code, such as A-1","type":"string"}},"required":["sku"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"background":false,"completed_at":null,"created_at":1798899760,"error":null,"frequency_penalty":0,"id":"resp_271468","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"stand-in","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Count the units of a part that are in the warehouse.","name":"get_stock","parameters":{"properties":{"sku":{"description":"The part's code, such as A-1","type":"string"}},"required":["sku"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"content":[],"id":"msg_393381","role":"assistant","status":"in_progress","type":"message"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.content_part.added
        data: {"content_index":0,"item_id":"msg_393381","output_index":0,"part":{"annotations":[],"logprobs":[],"text":"","type":"output_text"},"sequence_number":3,"type":"response.content_part.added"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"There","item_id":"msg_393381","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" are","item_id":"msg_393381","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" 63","item_id":"msg_393381","logprobs":[],"output_index":0,"sequence_number":6,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" units","item_id":"msg_393381","logprobs":[],"output_index":0,"sequence_number":7,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" of","item_id":"msg_393381","logprobs":[],"output_index":0,"sequence_number":8,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" E","item_id":"msg_393381","logprobs":[],"output_index":0,"sequence_number":9,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"-5","item_id":"msg_393381","logprobs":[],"output_index":0,"sequence_number":10,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":".","item_id":"msg_393381","logprobs":[],"output_index":0,"sequence_number":11,"type":"response.output_text.delta"}

        event: response.output_text.done
        data: {"content_index":0,"item_id":"msg_393381","logprobs":[],"output_index":0,"sequence_number":12,"text":"There are 63 units of E-5.","type":"response.output_text.done"}

        event: response.content_part.done
        data: {"content_index":0,"item_id":"msg_393381","output_index":0,"part":{"annotations":[],"logprobs":[],"text":"There are 63 units of E-5.","type":"output_text"},"sequence_number":13,"type":"response.content_part.done"}

        event: response.output_item.done
        data: {"item":{"content":[{"annotations":[],"logprobs":[],"text":"There are 63 units of E-5.","type":"output_text"}],"id":"msg_393381","role":"assistant","status":"completed","type":"message"},"output_index":0,"sequence_number":14,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"background":false,"completed_at":1798899760,"created_at":1798899760,"error":null,"frequency_penalty":0,"id":"resp_271468","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"stand-in","object":"response","output":[{"content":[{"annotations":[],"logprobs":[],"text":"There are 63 units of E-5.","type":"output_text"}],"id":"msg_393381","role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Count the units of a part that are in the warehouse.","name":"get_stock","parameters":{"properties":{"sku":{"description":"The part's code, such as A-1","type":"string"}},"required":["sku"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":326,"input_tokens_details":{"cached_tokens":0},"output_tokens":9,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":335}},"sequence_number":15,"type":"response.completed"}

    chunks: '973@6 981@7 215@7 230@7 187@7 186@7 185@7 188@8 185@8 184@8 185@8 184@9 206@9 255@9 301@9 1303@9'
version: 1
