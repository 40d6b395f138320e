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
      - '394'
    body: '{"model":"stand-in","input":[{"role":"user","content":"Look up part L-6 and tell me only the number of units."}],"tools":[{"type":"function","name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]},"strict":false}],"stream":true}'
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
        data: {"response":{"background":false,"completed_at":null,"created_at":1798899760,"error":null,"frequency_penalty":0,"id":"resp_283203","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"stand-in","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Count the units of a part that are in the warehouse.","name":"get_stock","parameters":{"properties":{"sku":{"description":"The part's code, such as A-1","type":"string"}},"required":["sku"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"background":false,"completed_at":null,"created_at":1798899760,"error":null,"frequency_penalty":0,"id":"resp_283203","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"stand-in","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Count the units of a part that are in the warehouse.","name":"get_stock","parameters":{"properties":{"sku":{"description":"The part's code, such as A-1","type":"string"}},"required":["sku"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"arguments":"","call_id":"call_ogyzo54h","id":"fc_29403_0","name":"get_stock","status":"in_progress","type":"function_call"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.function_call_arguments.delta
        data: {"delta":"{\"sku\":\"L-6\"}","item_id":"fc_29403_0","output_index":0,"sequence_number":3,"type":"response.function_call_arguments.delta"}

        event: response.function_call_arguments.done
        data: {"arguments":"{\"sku\":\"L-6\"}","item_id":"fc_29403_0","output_index":0,"sequence_number":4,"type":"response.function_call_arguments.done"}

        event: response.output_item.done
        data: {"item":{"arguments":"{\"sku\":\"L-6\"}","call_id":"call_ogyzo54h","id":"fc_29403_0","name":"get_stock","status":"completed","type":"function_call"},"output_index":0,"sequence_number":5,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"background":false,"completed_at":1798899760,"created_at":1798899760,"error":null,"frequency_penalty":0,"id":"resp_283203","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"stand-in","object":"response","output":[{"arguments":"{\"sku\":\"L-6\"}","call_id":"call_ogyzo54h","id":"fc_29403_0","name":"get_stock","status":"completed","type":"function_call"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Count the units of a part that are in the warehouse.","name":"get_stock","parameters":{"properties":{"sku":{"description":"The part's code, such as A-1","type":"string"}},"required":["sku"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":248,"input_tokens_details":{"cached_tokens":0},"output_tokens":7,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":255}},"sequence_number":6,"type":"response.completed"}

    chunks: '973@11 981@12 249@12 191@12 193@12 262@14 1264@14'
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
      - '624'
    body: '{"model":"stand-in","input":[{"role":"user","content":"Look up part L-6 and tell me only the number of units."},{"type":"function_call","call_id":"call_ogyzo54h","name":"get_stock","id":"fc_29403_0","arguments":"{\"sku\":\"L-6\"}"},{"type":"function_call_output","call_id":"call_ogyzo54h","output":"73 units of L-6 are in the Juniper aisle"}],"tools":[{"type":"function","name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]},"strict":false}],"stream":true}'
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
        data: {"response":{"background":false,"completed_at":null,"created_at":1798899760,"error":null,"frequency_penalty":0,"id":"resp_637367","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"stand-in","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Count the units of a part that are in the warehouse.","name":"get_stock","parameters":{"properties":{"sku":{"description":"The part's code, such as A-1","type":"string"}},"required":["sku"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"background":false,"completed_at":null,"created_at":1798899760,"error":null,"frequency_penalty":0,"id":"resp_637367","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"stand-in","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Count the units of a part that are in the warehouse.","name":"get_stock","parameters":{"properties":{"sku":{"description":"The part's code, such as A-1","type":"string"}},"required":["sku"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"content":[],"id":"msg_579785","role":"assistant","status":"in_progress","type":"message"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.content_part.added
        data: {"content_index":0,"item_id":"msg_579785","output_index":0,"part":{"annotations":[],"logprobs":[],"text":"","type":"output_text"},"sequence_number":3,"type":"response.content_part.added"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"73","item_id":"msg_579785","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        event: response.output_text.done
        data: {"content_index":0,"item_id":"msg_579785","logprobs":[],"output_index":0,"sequence_number":5,"text":"73","type":"response.output_text.done"}

        event: response.content_part.done
        data: {"content_index":0,"item_id":"msg_579785","output_index":0,"part":{"annotations":[],"logprobs":[],"text":"73","type":"output_text"},"sequence_number":6,"type":"response.content_part.done"}

        event: response.output_item.done
        data: {"item":{"content":[{"annotations":[],"logprobs":[],"text":"73","type":"output_text"}],"id":"msg_579785","role":"assistant","status":"completed","type":"message"},"output_index":0,"sequence_number":7,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"background":false,"completed_at":1798899760,"created_at":1798899760,"error":null,"frequency_penalty":0,"id":"resp_637367","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"stand-in","object":"response","output":[{"content":[{"annotations":[],"logprobs":[],"text":"73","type":"output_text"}],"id":"msg_579785","role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Count the units of a part that are in the warehouse.","name":"get_stock","parameters":{"properties":{"sku":{"description":"The part's code, such as A-1","type":"string"}},"required":["sku"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":303,"input_tokens_details":{"cached_tokens":0},"output_tokens":2,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":305}},"sequence_number":8,"type":"response.completed"}

    chunks: '973@17 981@17 215@17 230@17 184@17 181@18 230@18 276@18 1278@18'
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
      - '847'
    body: '{"model":"stand-in","input":[{"role":"user","content":"Look up part L-6 and tell me only the number of units."},{"type":"function_call","call_id":"call_ogyzo54h","name":"get_stock","id":"fc_29403_0","arguments":"{\"sku\":\"L-6\"}"},{"type":"function_call_output","call_id":"call_ogyzo54h","output":"73 units of L-6 are in the Juniper aisle"},{"type":"message","role":"assistant","status":"completed","content":[{"type":"output_text","text":"73","annotations":[]}],"id":"msg_579785"},{"role":"user","content":"Without looking it up again, which aisle was that in?"}],"tools":[{"type":"function","name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]},"strict":false}],"stream":true}'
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
        data: {"response":{"background":false,"completed_at":null,"created_at":1798899760,"error":null,"frequency_penalty":0,"id":"resp_779865","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"stand-in","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Count the units of a part that are in the warehouse.","name":"get_stock","parameters":{"properties":{"sku":{"description":"The part's code, such as A-1","type":"string"}},"required":["sku"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"background":false,"completed_at":null,"created_at":1798899760,"error":null,"frequency_penalty":0,"id":"resp_779865","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"stand-in","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Count the units of a part that are in the warehouse.","name":"get_stock","parameters":{"properties":{"sku":{"description":"The part's code, such as A-1","type":"string"}},"required":["sku"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"content":[],"id":"msg_138971","role":"assistant","status":"in_progress","type":"message"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.content_part.added
        data: {"content_index":0,"item_id":"msg_138971","output_index":0,"part":{"annotations":[],"logprobs":[],"text":"","type":"output_text"},"sequence_number":3,"type":"response.content_part.added"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"It","item_id":"msg_138971","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" was","item_id":"msg_138971","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" in","item_id":"msg_138971","logprobs":[],"output_index":0,"sequence_number":6,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" the","item_id":"msg_138971","logprobs":[],"output_index":0,"sequence_number":7,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" Junipe","item_id":"msg_138971","logprobs":[],"output_index":0,"sequence_number":8,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"r","item_id":"msg_138971","logprobs":[],"output_index":0,"sequence_number":9,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" aisle","item_id":"msg_138971","logprobs":[],"output_index":0,"sequence_number":10,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":".","item_id":"msg_138971","logprobs":[],"output_index":0,"sequence_number":11,"type":"response.output_text.delta"}

        event: response.output_text.done
        data: {"content_index":0,"item_id":"msg_138971","logprobs":[],"output_index":0,"sequence_number":12,"text":"It was in the Juniper aisle.","type":"response.output_text.done"}

        event: response.content_part.done
        data: {"content_index":0,"item_id":"msg_138971","output_index":0,"part":{"annotations":[],"logprobs":[],"text":"It was in the Juniper aisle.","type":"output_text"},"sequence_number":13,"type":"response.content_part.done"}

        event: response.output_item.done
        data: {"item":{"content":[{"annotations":[],"logprobs":[],"text":"It was in the Juniper aisle.","type":"output_text"}],"id":"msg_138971","role":"assistant","status":"completed","type":"message"},"output_index":0,"sequence_number":14,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"background":false,"completed_at":1798899760,"created_at":1798899760,"error":null,"frequency_penalty":0,"id":"resp_779865","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"stand-in","object":"response","output":[{"content":[{"annotations":[],"logprobs":[],"text":"It was in the Juniper aisle.","type":"output_text"}],"id":"msg_138971","role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Count the units of a part that are in the warehouse.","name":"get_stock","parameters":{"properties":{"sku":{"description":"The part's code, such as A-1","type":"string"}},"required":["sku"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":342,"input_tokens_details":{"cached_tokens":0},"output_tokens":9,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":351}},"sequence_number":15,"type":"response.completed"}

    chunks: '973@16 981@16 215@17 230@17 184@17 186@17 185@17 186@18 189@18 183@18 189@18 184@19 208@19 257@19 303@19 1305@19'
version: 1
