metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:43437'
      model: stand-in-thinking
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
      - '445'
    body: '{"model":"stand-in-thinking","input":[{"role":"user","content":"A part''s code is \"J-\" followed by three times four. Work out the code, then look up its stock."}],"tools":[{"type":"function","name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]},"strict":false}],"stream":true}'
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
      - 'Sat, 02 Jan 2027 14:22:41 GMT'
    body:
      string: |+
        event: response.created
        data: {"response":{"background":false,"completed_at":null,"created_at":1798899761,"error":null,"frequency_penalty":0,"id":"resp_214902","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"stand-in-thinking","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Count the units of a part that are in the warehouse.","name":"get_stock","parameters":{"properties":{"sku":{"description":"The part's code, such as A-1","type":"string"}},"required":["sku"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"background":false,"completed_at":null,"created_at":1798899761,"error":null,"frequency_penalty":0,"id":"resp_214902","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"stand-in-thinking","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Count the units of a part that are in the warehouse.","name":"get_stock","parameters":{"properties":{"sku":{"description":"The part's code, such as A-1","type":"string"}},"required":["sku"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"id":"rs_587599","summary":[],"type":"reasoning"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"Three","item_id":"rs_587599","output_index":0,"sequence_number":3,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" times","item_id":"rs_587599","output_index":0,"sequence_number":4,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" four","item_id":"rs_587599","output_index":0,"sequence_number":5,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" is twelve","item_id":"rs_587599","output_index":0,"sequence_number":6,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":", so the","item_id":"rs_587599","output_index":0,"sequence_number":7,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" code","item_id":"rs_587599","output_index":0,"sequence_number":8,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" is J","item_id":"rs_587599","output_index":0,"sequence_number":9,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"-12.","item_id":"rs_587599","output_index":0,"sequence_number":10,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.done
        data: {"item_id":"rs_587599","output_index":0,"sequence_number":11,"summary_index":0,"text":"Three times four is twelve, so the code is J-12.","type":"response.reasoning_summary_text.done"}

        event: response.output_item.done
        data: {"item":{"encrypted_content":"Three times four is twelve, so the code is J-12.","id":"rs_587599","summary":[{"text":"Three times four is twelve, so the code is J-12.","type":"summary_text"}],"type":"reasoning"},"output_index":0,"sequence_number":12,"type":"response.output_item.done"}

        event: response.output_item.added
        data: {"item":{"arguments":"","call_id":"call_13kx8e6v","id":"fc_786062_0","name":"get_stock","status":"in_progress","type":"function_call"},"output_index":1,"sequence_number":13,"type":"response.output_item.added"}

        event: response.function_call_arguments.delta
        data: {"delta":"{\"sku\":\"J-12\"}","item_id":"fc_786062_0","output_index":1,"sequence_number":14,"type":"response.function_call_arguments.delta"}

        event: response.function_call_arguments.done
        data: {"arguments":"{\"sku\":\"J-12\"}","item_id":"fc_786062_0","output_index":1,"sequence_number":15,"type":"response.function_call_arguments.done"}

        event: response.output_item.done
        data: {"item":{"arguments":"{\"sku\":\"J-12\"}","call_id":"call_13kx8e6v","id":"fc_786062_0","name":"get_stock","status":"completed","type":"function_call"},"output_index":1,"sequence_number":16,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"background":false,"completed_at":1798899761,"created_at":1798899761,"error":null,"frequency_penalty":0,"id":"resp_214902","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"stand-in-thinking","object":"response","output":[{"encrypted_content":"Three times four is twelve, so the code is J-12.","id":"rs_587599","summary":[{"text":"Three times four is twelve, so the code is J-12.","type":"summary_text"}],"type":"reasoning"},{"arguments":"{\"sku\":\"J-12\"}","call_id":"call_13kx8e6v","id":"fc_786062_0","name":"get_stock","status":"completed","type":"function_call"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Count the units of a part that are in the warehouse.","name":"get_stock","parameters":{"properties":{"sku":{"description":"The part's code, such as A-1","type":"string"}},"required":["sku"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":271,"input_tokens_details":{"cached_tokens":0},"output_tokens":15,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":286}},"sequence_number":17,"type":"response.completed"}

    chunks: '982@12 990@12 174@12 194@12 195@12 194@12 199@12 197@12 194@12 194@12 194@13 235@13 325@13 251@13 194@13 196@13 265@13 1480@13'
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
      - '878'
    body: '{"model":"stand-in-thinking","input":[{"role":"user","content":"A part''s code is \"J-\" followed by three times four. Work out the code, then look up its stock."},{"encrypted_content":"Three times four is twelve, so the code is J-12.","id":"rs_587599","summary":[{"text":"Three times four is twelve, so the code is J-12.","type":"summary_text"}],"type":"reasoning"},{"type":"function_call","call_id":"call_13kx8e6v","name":"get_stock","id":"fc_786062_0","arguments":"{\"sku\":\"J-12\"}"},{"type":"function_call_output","call_id":"call_13kx8e6v","output":"86 units of J-12 are in the cold store"}],"tools":[{"type":"function","name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]},"strict":false}],"stream":true}'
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
      - 'Sat, 02 Jan 2027 14:22:41 GMT'
    body:
      string: |+
        event: response.created
        data: {"response":{"background":false,"completed_at":null,"created_at":1798899761,"error":null,"frequency_penalty":0,"id":"resp_787998","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"stand-in-thinking","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Count the units of a part that are in the warehouse.","name":"get_stock","parameters":{"properties":{"sku":{"description":"The part's code, such as A-1","type":"string"}},"required":["sku"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"background":false,"completed_at":null,"created_at":1798899761,"error":null,"frequency_penalty":0,"id":"resp_787998","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"stand-in-thinking","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Count the units of a part that are in the warehouse.","name":"get_stock","parameters":{"properties":{"sku":{"description":"The part's code, such as A-1","type":"string"}},"required":["sku"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"id":"rs_843854","summary":[],"type":"reasoning"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"The tool","item_id":"rs_843854","output_index":0,"sequence_number":3,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" counte","item_id":"rs_843854","output_index":0,"sequence_number":4,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"d 86","item_id":"rs_843854","output_index":0,"sequence_number":5,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":", so","item_id":"rs_843854","output_index":0,"sequence_number":6,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" I can","item_id":"rs_843854","output_index":0,"sequence_number":7,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" answer","item_id":"rs_843854","output_index":0,"sequence_number":8,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":".","item_id":"rs_843854","output_index":0,"sequence_number":9,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.done
        data: {"item_id":"rs_843854","output_index":0,"sequence_number":10,"summary_index":0,"text":"The tool counted 86, so I can answer.","type":"response.reasoning_summary_text.done"}

        event: response.output_item.done
        data: {"item":{"encrypted_content":"The tool counted 86, so I can answer.","id":"rs_843854","summary":[{"text":"The tool counted 86, so I can answer.","type":"summary_text"}],"type":"reasoning"},"output_index":0,"sequence_number":11,"type":"response.output_item.done"}

        event: response.output_item.added
        data: {"item":{"content":[],"id":"msg_894011","role":"assistant","status":"in_progress","type":"message"},"output_index":1,"sequence_number":12,"type":"response.output_item.added"}

        event: response.content_part.added
        data: {"content_index":0,"item_id":"msg_894011","output_index":1,"part":{"annotations":[],"logprobs":[],"text":"","type":"output_text"},"sequence_number":13,"type":"response.content_part.added"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"There are 86","item_id":"msg_894011","logprobs":[],"output_index":1,"sequence_number":14,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" units of J","item_id":"msg_894011","logprobs":[],"output_index":1,"sequence_number":15,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"-12","item_id":"msg_894011","logprobs":[],"output_index":1,"sequence_number":16,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":".","item_id":"msg_894011","logprobs":[],"output_index":1,"sequence_number":17,"type":"response.output_text.delta"}

        event: response.output_text.done
        data: {"content_index":0,"item_id":"msg_894011","logprobs":[],"output_index":1,"sequence_number":18,"text":"There are 86 units of J-12.","type":"response.output_text.done"}

        event: response.content_part.done
        data: {"content_index":0,"item_id":"msg_894011","output_index":1,"part":{"annotations":[],"logprobs":[],"text":"There are 86 units of J-12.","type":"output_text"},"sequence_number":19,"type":"response.content_part.done"}

        event: response.output_item.done
        data: {"item":{"content":[{"annotations":[],"logprobs":[],"text":"There are 86 units of J-12.","type":"output_text"}],"id":"msg_894011","role":"assistant","status":"completed","type":"message"},"output_index":1,"sequence_number":20,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"background":false,"completed_at":1798899761,"created_at":1798899761,"error":null,"frequency_penalty":0,"id":"resp_787998","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"stand-in-thinking","object":"response","output":[{"encrypted_content":"The tool counted 86, so I can answer.","id":"rs_843854","summary":[{"text":"The tool counted 86, so I can answer.","type":"summary_text"}],"type":"reasoning"},{"content":[{"annotations":[],"logprobs":[],"text":"There are 86 units of J-12.","type":"output_text"}],"id":"msg_894011","role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Count the units of a part that are in the warehouse.","name":"get_stock","parameters":{"properties":{"sku":{"description":"The part's code, such as A-1","type":"string"}},"required":["sku"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":323,"input_tokens_details":{"cached_tokens":0},"output_tokens":13,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":336}},"sequence_number":21,"type":"response.completed"}

    chunks: '982@12 990@12 174@12 197@12 196@12 193@12 193@13 195@13 196@13 190@14 224@14 303@14 216@14 231@14 195@15 194@15 186@16 184@16 207@16 256@17 302@17 1495@17'
version: 1
