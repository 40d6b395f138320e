metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-06'
      host: '127.0.0.1:46129'
      model: stand-in-thinking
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
      - '476'
    body: '{"model":"stand-in-thinking","input":[{"role":"user","content":"A part''s code is \"J-\" followed by three times four. Work out the code, then look up its stock."}],"tools":[{"type":"function","name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]},"strict":false}],"reasoning":{"summary":"auto"},"stream":true}'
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
      - 'Wed, 06 Jan 2027 06:41:48 GMT'
    body:
      string: |+
        event: response.created
        data: {"response":{"background":false,"completed_at":null,"created_at":1799217708,"error":null,"frequency_penalty":0,"id":"resp_870465","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"stand-in-thinking","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":null,"summary":"auto"},"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Count the units of a part that are in the warehouse.","name":"get_stock","parameters":{"properties":{"sku":{"description":"The part's code, such as A-1","type":"string"}},"required":["sku"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"background":false,"completed_at":null,"created_at":1799217708,"error":null,"frequency_penalty":0,"id":"resp_870465","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"stand-in-thinking","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":null,"summary":"auto"},"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Count the units of a part that are in the warehouse.","name":"get_stock","parameters":{"properties":{"sku":{"description":"The part's code, such as A-1","type":"string"}},"required":["sku"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"id":"rs_872058","summary":[],"type":"reasoning"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"Three","item_id":"rs_872058","output_index":0,"sequence_number":3,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" times","item_id":"rs_872058","output_index":0,"sequence_number":4,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" four","item_id":"rs_872058","output_index":0,"sequence_number":5,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" i","item_id":"rs_872058","output_index":0,"sequence_number":6,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"s","item_id":"rs_872058","output_index":0,"sequence_number":7,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" twelve","item_id":"rs_872058","output_index":0,"sequence_number":8,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":",","item_id":"rs_872058","output_index":0,"sequence_number":9,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" s","item_id":"rs_872058","output_index":0,"sequence_number":10,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"o","item_id":"rs_872058","output_index":0,"sequence_number":11,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" t","item_id":"rs_872058","output_index":0,"sequence_number":12,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"h","item_id":"rs_872058","output_index":0,"sequence_number":13,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"e","item_id":"rs_872058","output_index":0,"sequence_number":14,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" code","item_id":"rs_872058","output_index":0,"sequence_number":15,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" i","item_id":"rs_872058","output_index":0,"sequence_number":16,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"s","item_id":"rs_872058","output_index":0,"sequence_number":17,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" J-12","item_id":"rs_872058","output_index":0,"sequence_number":18,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":".","item_id":"rs_872058","output_index":0,"sequence_number":19,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.done
        data: {"item_id":"rs_872058","output_index":0,"sequence_number":20,"summary_index":0,"text":"Three times four is twelve, so the code is J-12.","type":"response.reasoning_summary_text.done"}

        event: response.output_item.done
        data: {"item":{"encrypted_content":"Three times four is twelve, so the code is J-12.","id":"rs_872058","summary":[{"text":"Three times four is twelve, so the code is J-12.","type":"summary_text"}],"type":"reasoning"},"output_index":0,"sequence_number":21,"type":"response.output_item.done"}

        event: response.output_item.added
        data: {"item":{"arguments":"","call_id":"call_3k1bnq2q","id":"fc_409585_0","name":"get_stock","status":"in_progress","type":"function_call"},"output_index":1,"sequence_number":22,"type":"response.output_item.added"}

        event: response.function_call_arguments.delta
        data: {"delta":"{\"sku\":\"J-12\"}","item_id":"fc_409585_0","output_index":1,"sequence_number":23,"type":"response.function_call_arguments.delta"}

        event: response.function_call_arguments.done
        data: {"arguments":"{\"sku\":\"J-12\"}","item_id":"fc_409585_0","output_index":1,"sequence_number":24,"type":"response.function_call_arguments.done"}

        event: response.output_item.done
        data: {"item":{"arguments":"{\"sku\":\"J-12\"}","call_id":"call_3k1bnq2q","id":"fc_409585_0","name":"get_stock","status":"completed","type":"function_call"},"output_index":1,"sequence_number":25,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"background":false,"completed_at":1799217708,"created_at":1799217708,"error":null,"frequency_penalty":0,"id":"resp_870465","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"stand-in-thinking","object":"response","output":[{"encrypted_content":"Three times four is twelve, so the code is J-12.","id":"rs_872058","summary":[{"text":"Three times four is twelve, so the code is J-12.","type":"summary_text"}],"type":"reasoning"},{"arguments":"{\"sku\":\"J-12\"}","call_id":"call_3k1bnq2q","id":"fc_409585_0","name":"get_stock","status":"completed","type":"function_call"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":null,"summary":"auto"},"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Count the units of a part that are in the warehouse.","name":"get_stock","parameters":{"properties":{"sku":{"description":"The part's code, such as A-1","type":"string"}},"required":["sku"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":406,"input_tokens_details":{"cached_tokens":0},"output_tokens":43,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":449}},"sequence_number":26,"type":"response.completed"}

    chunks: '1010@74 1018@74 174@74 194@75 195@75 194@98 191@99 190@99 196@99 190@99 192@99 191@103 192@104 191@114 191@115 195@125 192@125 191@125 195@125 191@125 235@154 325@155 251@155 194@155 196@155 265@155 1508@155'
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
      - '909'
    body: '{"model":"stand-in-thinking","input":[{"role":"user","content":"A part''s code is \"J-\" followed by three times four. Work out the code, then look up its stock."},{"summary":[{"text":"Three times four is twelve, so the code is J-12.","type":"summary_text"}],"encrypted_content":"Three times four is twelve, so the code is J-12.","id":"rs_872058","type":"reasoning"},{"type":"function_call","call_id":"call_3k1bnq2q","name":"get_stock","id":"fc_409585_0","arguments":"{\"sku\":\"J-12\"}"},{"type":"function_call_output","call_id":"call_3k1bnq2q","output":"86 units of J-12 are in the cold store"}],"tools":[{"type":"function","name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]},"strict":false}],"reasoning":{"summary":"auto"},"stream":true}'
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
      - 'Wed, 06 Jan 2027 06:41:48 GMT'
    body:
      string: |+
        event: response.created
        data: {"response":{"background":false,"completed_at":null,"created_at":1799217708,"error":null,"frequency_penalty":0,"id":"resp_966005","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"stand-in-thinking","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":null,"summary":"auto"},"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Count the units of a part that are in the warehouse.","name":"get_stock","parameters":{"properties":{"sku":{"description":"The part's code, such as A-1","type":"string"}},"required":["sku"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"background":false,"completed_at":null,"created_at":1799217708,"error":null,"frequency_penalty":0,"id":"resp_966005","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"stand-in-thinking","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":null,"summary":"auto"},"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Count the units of a part that are in the warehouse.","name":"get_stock","parameters":{"properties":{"sku":{"description":"The part's code, such as A-1","type":"string"}},"required":["sku"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"id":"rs_515164","summary":[],"type":"reasoning"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"T","item_id":"rs_515164","output_index":0,"sequence_number":3,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"h","item_id":"rs_515164","output_index":0,"sequence_number":4,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"e","item_id":"rs_515164","output_index":0,"sequence_number":5,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" tool","item_id":"rs_515164","output_index":0,"sequence_number":6,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" counte","item_id":"rs_515164","output_index":0,"sequence_number":7,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"d","item_id":"rs_515164","output_index":0,"sequence_number":8,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" 86,","item_id":"rs_515164","output_index":0,"sequence_number":9,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" s","item_id":"rs_515164","output_index":0,"sequence_number":10,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"o","item_id":"rs_515164","output_index":0,"sequence_number":11,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" I","item_id":"rs_515164","output_index":0,"sequence_number":12,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" can","item_id":"rs_515164","output_index":0,"sequence_number":13,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" answer","item_id":"rs_515164","output_index":0,"sequence_number":14,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":".","item_id":"rs_515164","output_index":0,"sequence_number":15,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.done
        data: {"item_id":"rs_515164","output_index":0,"sequence_number":16,"summary_index":0,"text":"The tool counted 86, so I can answer.","type":"response.reasoning_summary_text.done"}

        event: response.output_item.done
        data: {"item":{"encrypted_content":"The tool counted 86, so I can answer.","id":"rs_515164","summary":[{"text":"The tool counted 86, so I can answer.","type":"summary_text"}],"type":"reasoning"},"output_index":0,"sequence_number":17,"type":"response.output_item.done"}

        event: response.output_item.added
        data: {"item":{"content":[],"id":"msg_57751","role":"assistant","status":"in_progress","type":"message"},"output_index":1,"sequence_number":18,"type":"response.output_item.added"}

        event: response.content_part.added
        data: {"content_index":0,"item_id":"msg_57751","output_index":1,"part":{"annotations":[],"logprobs":[],"text":"","type":"output_text"},"sequence_number":19,"type":"response.content_part.added"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"T","item_id":"msg_57751","logprobs":[],"output_index":1,"sequence_number":20,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"h","item_id":"msg_57751","logprobs":[],"output_index":1,"sequence_number":21,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"e","item_id":"msg_57751","logprobs":[],"output_index":1,"sequence_number":22,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"r","item_id":"msg_57751","logprobs":[],"output_index":1,"sequence_number":23,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"e","item_id":"msg_57751","logprobs":[],"output_index":1,"sequence_number":24,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" ","item_id":"msg_57751","logprobs":[],"output_index":1,"sequence_number":25,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"a","item_id":"msg_57751","logprobs":[],"output_index":1,"sequence_number":26,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"r","item_id":"msg_57751","logprobs":[],"output_index":1,"sequence_number":27,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"e","item_id":"msg_57751","logprobs":[],"output_index":1,"sequence_number":28,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" 86","item_id":"msg_57751","logprobs":[],"output_index":1,"sequence_number":29,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" ","item_id":"msg_57751","logprobs":[],"output_index":1,"sequence_number":30,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"u","item_id":"msg_57751","logprobs":[],"output_index":1,"sequence_number":31,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"n","item_id":"msg_57751","logprobs":[],"output_index":1,"sequence_number":32,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"i","item_id":"msg_57751","logprobs":[],"output_index":1,"sequence_number":33,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"t","item_id":"msg_57751","logprobs":[],"output_index":1,"sequence_number":34,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"s","item_id":"msg_57751","logprobs":[],"output_index":1,"sequence_number":35,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" ","item_id":"msg_57751","logprobs":[],"output_index":1,"sequence_number":36,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"o","item_id":"msg_57751","logprobs":[],"output_index":1,"sequence_number":37,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"f","item_id":"msg_57751","logprobs":[],"output_index":1,"sequence_number":38,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" ","item_id":"msg_57751","logprobs":[],"output_index":1,"sequence_number":39,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"J","item_id":"msg_57751","logprobs":[],"output_index":1,"sequence_number":40,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"-","item_id":"msg_57751","logprobs":[],"output_index":1,"sequence_number":41,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"1","item_id":"msg_57751","logprobs":[],"output_index":1,"sequence_number":42,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"2","item_id":"msg_57751","logprobs":[],"output_index":1,"sequence_number":43,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":".","item_id":"msg_57751","logprobs":[],"output_index":1,"sequence_number":44,"type":"response.output_text.delta"}

        event: response.output_text.done
        data: {"content_index":0,"item_id":"msg_57751","logprobs":[],"output_index":1,"sequence_number":45,"text":"There are 86 units of J-12.","type":"response.output_text.done"}

        event: response.content_part.done
        data: {"content_index":0,"item_id":"msg_57751","output_index":1,"part":{"annotations":[],"logprobs":[],"text":"There are 86 units of J-12.","type":"output_text"},"sequence_number":46,"type":"response.content_part.done"}

        event: response.output_item.done
        data: {"item":{"content":[{"annotations":[],"logprobs":[],"text":"There are 86 units of J-12.","type":"output_text"}],"id":"msg_57751","role":"assistant","status":"completed","type":"message"},"output_index":1,"sequence_number":47,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"background":false,"completed_at":1799217708,"created_at":1799217708,"error":null,"frequency_penalty":0,"id":"resp_966005","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"stand-in-thinking","object":"response","output":[{"encrypted_content":"The tool counted 86, so I can answer.","id":"rs_515164","summary":[{"text":"The tool counted 86, so I can answer.","type":"summary_text"}],"type":"reasoning"},{"content":[{"annotations":[],"logprobs":[],"text":"There are 86 units of J-12.","type":"output_text"}],"id":"msg_57751","role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":null,"summary":"auto"},"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Count the units of a part that are in the warehouse.","name":"get_stock","parameters":{"properties":{"sku":{"description":"The part's code, such as A-1","type":"string"}},"required":["sku"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":514,"input_tokens_details":{"cached_tokens":0},"output_tokens":43,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":557}},"sequence_number":48,"type":"response.completed"}

    chunks: '1010@106 1018@106 174@106 190@106 190@120 190@121 194@121 196@121 190@121 193@121 192@158 191@158 192@158 194@158 197@158 191@158 224@158 303@158 215@158 230@159 183@159 183@159 183@159 183@159 183@159 183@159 183@159 183@159 183@159 185@159 183@168 183@168 183@168 183@168 183@168 183@168 183@169 183@169 183@169 183@169 183@187 183@188 183@188 183@188 183@188 206@204 255@204 301@204 1522@204'
version: 1
