metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-06'
      host: '127.0.0.1:46129'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:46129/v1/responses
    headers:
      Host:
      - '127.0.0.1:46129'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '416'
    body: '{"model":"stand-in","input":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."}],"tools":[{"type":"function","name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]},"strict":false}],"stream":true}'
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
      - 'Wed, 06 Jan 2027 06:41:40 GMT'
    body:
      string: |+
        event: response.created
        data: {"response":{"background":false,"completed_at":null,"created_at":1799217700,"error":null,"frequency_penalty":0,"id":"resp_578101","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"stand-in","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Count the units of a part that are in the warehouse.","name":"get_stock","parameters":{"properties":{"sku":{"description":"The part's code, such as A-1","type":"string"}},"required":["sku"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"background":false,"completed_at":null,"created_at":1799217700,"error":null,"frequency_penalty":0,"id":"resp_578101","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"stand-in","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Count the units of a part that are in the warehouse.","name":"get_stock","parameters":{"properties":{"sku":{"description":"The part's code, such as A-1","type":"string"}},"required":["sku"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"arguments":"","call_id":"call_l1nfti0o","id":"fc_303498_0","name":"get_stock","status":"in_progress","type":"function_call"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.function_call_arguments.delta
        data: {"delta":"{\"sku\":\"H-1\"}","item_id":"fc_303498_0","output_index":0,"sequence_number":3,"type":"response.function_call_arguments.delta"}

        event: response.function_call_arguments.done
        data: {"arguments":"{\"sku\":\"H-1\"}","item_id":"fc_303498_0","output_index":0,"sequence_number":4,"type":"response.function_call_arguments.done"}

        event: response.output_item.done
        data: {"item":{"arguments":"{\"sku\":\"H-1\"}","call_id":"call_l1nfti0o","id":"fc_303498_0","name":"get_stock","status":"completed","type":"function_call"},"output_index":0,"sequence_number":5,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"background":false,"completed_at":1799217700,"created_at":1799217700,"error":null,"frequency_penalty":0,"id":"resp_578101","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"stand-in","object":"response","output":[{"arguments":"{\"sku\":\"H-1\"}","call_id":"call_l1nfti0o","id":"fc_303498_0","name":"get_stock","status":"completed","type":"function_call"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Count the units of a part that are in the warehouse.","name":"get_stock","parameters":{"properties":{"sku":{"description":"The part's code, such as A-1","type":"string"}},"required":["sku"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":393,"input_tokens_details":{"cached_tokens":0},"output_tokens":19,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":412}},"sequence_number":6,"type":"response.completed"}

    chunks: '973@65 981@66 250@66 192@66 194@66 263@66 1266@66'
- request:
    method: POST
    uri: http://127.0.0.1:46129/v1/responses
    headers:
      Host:
      - '127.0.0.1:46129'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '672'
    body: '{"model":"stand-in","input":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."},{"type":"function_call","call_id":"call_l1nfti0o","name":"get_stock","id":"fc_303498_0","arguments":"{\"sku\":\"H-1\"}"},{"type":"function_call_output","call_id":"call_l1nfti0o","output":"H-1 has been renamed, so call this tool again with the code H-100"}],"tools":[{"type":"function","name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]},"strict":false}],"stream":true}'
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
      - 'Wed, 06 Jan 2027 06:41:40 GMT'
    body:
      string: |+
        event: response.created
        data: {"response":{"background":false,"completed_at":null,"created_at":1799217700,"error":null,"frequency_penalty":0,"id":"resp_911011","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"stand-in","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Count the units of a part that are in the warehouse.","name":"get_stock","parameters":{"properties":{"sku":{"description":"The part's code, such as A-1","type":"string"}},"required":["sku"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"background":false,"completed_at":null,"created_at":1799217700,"error":null,"frequency_penalty":0,"id":"resp_911011","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"stand-in","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Count the units of a part that are in the warehouse.","name":"get_stock","parameters":{"properties":{"sku":{"description":"The part's code, such as A-1","type":"string"}},"required":["sku"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"arguments":"","call_id":"call_r9fdqbyw","id":"fc_11701_0","name":"get_stock","status":"in_progress","type":"function_call"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.function_call_arguments.delta
        data: {"delta":"{\"sku\":\"H-100\"}","item_id":"fc_11701_0","output_index":0,"sequence_number":3,"type":"response.function_call_arguments.delta"}

        event: response.function_call_arguments.done
        data: {"arguments":"{\"sku\":\"H-100\"}","item_id":"fc_11701_0","output_index":0,"sequence_number":4,"type":"response.function_call_arguments.done"}

        event: response.output_item.done
        data: {"item":{"arguments":"{\"sku\":\"H-100\"}","call_id":"call_r9fdqbyw","id":"fc_11701_0","name":"get_stock","status":"completed","type":"function_call"},"output_index":0,"sequence_number":5,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"background":false,"completed_at":1799217700,"created_at":1799217700,"error":null,"frequency_penalty":0,"id":"resp_911011","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"stand-in","object":"response","output":[{"arguments":"{\"sku\":\"H-100\"}","call_id":"call_r9fdqbyw","id":"fc_11701_0","name":"get_stock","status":"completed","type":"function_call"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Count the units of a part that are in the warehouse.","name":"get_stock","parameters":{"properties":{"sku":{"description":"The part's code, such as A-1","type":"string"}},"required":["sku"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":529,"input_tokens_details":{"cached_tokens":0},"output_tokens":25,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":554}},"sequence_number":6,"type":"response.completed"}

    chunks: '973@112 981@113 249@113 193@113 195@113 264@113 1267@113'
- request:
    method: POST
    uri: http://127.0.0.1:46129/v1/responses
    headers:
      Host:
      - '127.0.0.1:46129'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '901'
    body: '{"model":"stand-in","input":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."},{"type":"function_call","call_id":"call_l1nfti0o","name":"get_stock","id":"fc_303498_0","arguments":"{\"sku\":\"H-1\"}"},{"type":"function_call_output","call_id":"call_l1nfti0o","output":"H-1 has been renamed, so call this tool again with the code H-100"},{"type":"function_call","call_id":"call_r9fdqbyw","name":"get_stock","id":"fc_11701_0","arguments":"{\"sku\":\"H-100\"}"},{"type":"function_call_output","call_id":"call_r9fdqbyw","output":"55 units of H-100 are in the basement"}],"tools":[{"type":"function","name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]},"strict":false}],"stream":true}'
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
      - 'Wed, 06 Jan 2027 06:41:40 GMT'
    body:
      string: |+
        event: response.created
        data: {"response":{"background":false,"completed_at":null,"created_at":1799217700,"error":null,"frequency_penalty":0,"id":"resp_579661","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"stand-in","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Count the units of a part that are in the warehouse.","name":"get_stock","parameters":{"properties":{"sku":{"description":"The part's code, such as A-1","type":"string"}},"required":["sku"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"background":false,"completed_at":null,"created_at":1799217700,"error":null,"frequency_penalty":0,"id":"resp_579661","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"stand-in","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Count the units of a part that are in the warehouse.","name":"get_stock","parameters":{"properties":{"sku":{"description":"The part's code, such as A-1","type":"string"}},"required":["sku"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"content":[],"id":"msg_100201","role":"assistant","status":"in_progress","type":"message"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.content_part.added
        data: {"content_index":0,"item_id":"msg_100201","output_index":0,"part":{"annotations":[],"logprobs":[],"text":"","type":"output_text"},"sequence_number":3,"type":"response.content_part.added"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"H-1","item_id":"msg_100201","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" ","item_id":"msg_100201","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"i","item_id":"msg_100201","logprobs":[],"output_index":0,"sequence_number":6,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"s","item_id":"msg_100201","logprobs":[],"output_index":0,"sequence_number":7,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" now","item_id":"msg_100201","logprobs":[],"output_index":0,"sequence_number":8,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" H-10","item_id":"msg_100201","logprobs":[],"output_index":0,"sequence_number":9,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"0","item_id":"msg_100201","logprobs":[],"output_index":0,"sequence_number":10,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":",","item_id":"msg_100201","logprobs":[],"output_index":0,"sequence_number":11,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" ","item_id":"msg_100201","logprobs":[],"output_index":0,"sequence_number":12,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"a","item_id":"msg_100201","logprobs":[],"output_index":0,"sequence_number":13,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"n","item_id":"msg_100201","logprobs":[],"output_index":0,"sequence_number":14,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"d","item_id":"msg_100201","logprobs":[],"output_index":0,"sequence_number":15,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" 55","item_id":"msg_100201","logprobs":[],"output_index":0,"sequence_number":16,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" ","item_id":"msg_100201","logprobs":[],"output_index":0,"sequence_number":17,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"u","item_id":"msg_100201","logprobs":[],"output_index":0,"sequence_number":18,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"n","item_id":"msg_100201","logprobs":[],"output_index":0,"sequence_number":19,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"i","item_id":"msg_100201","logprobs":[],"output_index":0,"sequence_number":20,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"t","item_id":"msg_100201","logprobs":[],"output_index":0,"sequence_number":21,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"s","item_id":"msg_100201","logprobs":[],"output_index":0,"sequence_number":22,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" ","item_id":"msg_100201","logprobs":[],"output_index":0,"sequence_number":23,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"a","item_id":"msg_100201","logprobs":[],"output_index":0,"sequence_number":24,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"r","item_id":"msg_100201","logprobs":[],"output_index":0,"sequence_number":25,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"e","item_id":"msg_100201","logprobs":[],"output_index":0,"sequence_number":26,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" ","item_id":"msg_100201","logprobs":[],"output_index":0,"sequence_number":27,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"i","item_id":"msg_100201","logprobs":[],"output_index":0,"sequence_number":28,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"n","item_id":"msg_100201","logprobs":[],"output_index":0,"sequence_number":29,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" ","item_id":"msg_100201","logprobs":[],"output_index":0,"sequence_number":30,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"s","item_id":"msg_100201","logprobs":[],"output_index":0,"sequence_number":31,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"t","item_id":"msg_100201","logprobs":[],"output_index":0,"sequence_number":32,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"o","item_id":"msg_100201","logprobs":[],"output_index":0,"sequence_number":33,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"c","item_id":"msg_100201","logprobs":[],"output_index":0,"sequence_number":34,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"k","item_id":"msg_100201","logprobs":[],"output_index":0,"sequence_number":35,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":".","item_id":"msg_100201","logprobs":[],"output_index":0,"sequence_number":36,"type":"response.output_text.delta"}

        event: response.output_text.done
        data: {"content_index":0,"item_id":"msg_100201","logprobs":[],"output_index":0,"sequence_number":37,"text":"H-1 is now H-100, and 55 units are in stock.","type":"response.output_text.done"}

        event: response.content_part.done
        data: {"content_index":0,"item_id":"msg_100201","output_index":0,"part":{"annotations":[],"logprobs":[],"text":"H-1 is now H-100, and 55 units are in stock.","type":"output_text"},"sequence_number":38,"type":"response.content_part.done"}

        event: response.output_item.done
        data: {"item":{"content":[{"annotations":[],"logprobs":[],"text":"H-1 is now H-100, and 55 units are in stock.","type":"output_text"}],"id":"msg_100201","role":"assistant","status":"completed","type":"message"},"output_index":0,"sequence_number":39,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"background":false,"completed_at":1799217700,"created_at":1799217700,"error":null,"frequency_penalty":0,"id":"resp_579661","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"stand-in","object":"response","output":[{"content":[{"annotations":[],"logprobs":[],"text":"H-1 is now H-100, and 55 units are in stock.","type":"output_text"}],"id":"msg_100201","role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Count the units of a part that are in the warehouse.","name":"get_stock","parameters":{"properties":{"sku":{"description":"The part's code, such as A-1","type":"string"}},"required":["sku"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":639,"input_tokens_details":{"cached_tokens":0},"output_tokens":34,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":673}},"sequence_number":40,"type":"response.completed"}

    chunks: '973@92 981@93 215@93 230@93 185@93 183@93 183@93 183@93 186@93 187@93 184@93 184@93 184@93 184@114 184@114 184@115 186@115 184@118 184@124 184@124 184@124 184@124 184@124 184@124 184@124 184@124 184@124 184@134 184@139 184@147 184@152 184@152 184@152 184@152 184@152 184@152 184@152 224@155 273@155 319@155 1322@155'
version: 1
