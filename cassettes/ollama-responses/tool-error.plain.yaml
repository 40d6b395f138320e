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
      - '417'
    body: '{"model":"stand-in","input":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."}],"tools":[{"type":"function","name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]},"strict":false}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:41:39 GMT'
      Content-Length:
      - '1177'
    body:
      string: |+
        {"id":"resp_920915","object":"response","created_at":1799217699,"completed_at":1799217699,"status":"completed","incomplete_details":null,"model":"stand-in","previous_response_id":null,"instructions":null,"output":[{"id":"fc_resp_920915_0","type":"function_call","status":"completed","call_id":"call_qsyh4yky","name":"get_stock","arguments":"{\"sku\":\"H-1\"}"}],"error":null,"tools":[{"type":"function","name":"get_stock","description":"Count the units of a part that are in the warehouse.","strict":false,"parameters":{"properties":{"sku":{"description":"The part's code, such as A-1","type":"string"}},"required":["sku"],"type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":null,"usage":{"input_tokens":393,"output_tokens":19,"total_tokens":412,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":null,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    chunks: '1177@151'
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
      - '678'
    body: '{"model":"stand-in","input":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."},{"type":"function_call","call_id":"call_qsyh4yky","name":"get_stock","id":"fc_resp_920915_0","arguments":"{\"sku\":\"H-1\"}"},{"type":"function_call_output","call_id":"call_qsyh4yky","output":"H-1 has been renamed, so call this tool again with the code H-100"}],"tools":[{"type":"function","name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]},"strict":false}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:41:40 GMT'
      Content-Length:
      - '1179'
    body:
      string: |+
        {"id":"resp_322461","object":"response","created_at":1799217700,"completed_at":1799217700,"status":"completed","incomplete_details":null,"model":"stand-in","previous_response_id":null,"instructions":null,"output":[{"id":"fc_resp_322461_0","type":"function_call","status":"completed","call_id":"call_jljhoc9w","name":"get_stock","arguments":"{\"sku\":\"H-100\"}"}],"error":null,"tools":[{"type":"function","name":"get_stock","description":"Count the units of a part that are in the warehouse.","strict":false,"parameters":{"properties":{"sku":{"description":"The part's code, such as A-1","type":"string"}},"required":["sku"],"type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":null,"usage":{"input_tokens":529,"output_tokens":25,"total_tokens":554,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":null,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    chunks: '1179@151'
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
      - '913'
    body: '{"model":"stand-in","input":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."},{"type":"function_call","call_id":"call_qsyh4yky","name":"get_stock","id":"fc_resp_920915_0","arguments":"{\"sku\":\"H-1\"}"},{"type":"function_call_output","call_id":"call_qsyh4yky","output":"H-1 has been renamed, so call this tool again with the code H-100"},{"type":"function_call","call_id":"call_jljhoc9w","name":"get_stock","id":"fc_resp_322461_0","arguments":"{\"sku\":\"H-100\"}"},{"type":"function_call_output","call_id":"call_jljhoc9w","output":"55 units of H-100 are in the basement"}],"tools":[{"type":"function","name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]},"strict":false}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:41:40 GMT'
      Content-Length:
      - '1227'
    body:
      string: |+
        {"id":"resp_774233","object":"response","created_at":1799217700,"completed_at":1799217700,"status":"completed","incomplete_details":null,"model":"stand-in","previous_response_id":null,"instructions":null,"output":[{"id":"msg_126304","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"H-1 is now H-100, and 55 units are in stock.","annotations":[],"logprobs":[]}]}],"error":null,"tools":[{"type":"function","name":"get_stock","description":"Count the units of a part that are in the warehouse.","strict":false,"parameters":{"properties":{"sku":{"description":"The part's code, such as A-1","type":"string"}},"required":["sku"],"type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":null,"usage":{"input_tokens":639,"output_tokens":34,"total_tokens":673,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":null,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    chunks: '1227@157'
version: 1
