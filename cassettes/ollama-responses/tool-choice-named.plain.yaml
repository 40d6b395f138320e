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
      - '680'
    body: '{"model":"stand-in","input":[{"role":"user","content":"How many of part F-2 do we have left?"}],"tools":[{"type":"function","name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]},"strict":false},{"type":"function","name":"describe_part","description":"Get a part''s entry in the catalogue.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]},"strict":false}],"tool_choice":{"type":"function","name":"describe_part"},"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:41:44 GMT'
      Content-Length:
      - '1422'
    body:
      string: |+
        {"id":"resp_799695","object":"response","created_at":1799217704,"completed_at":1799217704,"status":"completed","incomplete_details":null,"model":"stand-in","previous_response_id":null,"instructions":null,"output":[{"id":"fc_resp_799695_0","type":"function_call","status":"completed","call_id":"call_mp7e7e23","name":"get_stock","arguments":"{\"sku\":\"F-2\"}"}],"error":null,"tools":[{"type":"function","name":"get_stock","description":"Count the units of a part that are in the warehouse.","strict":false,"parameters":{"properties":{"sku":{"description":"The part's code, such as A-1","type":"string"}},"required":["sku"],"type":"object"}},{"type":"function","name":"describe_part","description":"Get a part's entry in the catalogue.","strict":false,"parameters":{"properties":{"sku":{"description":"The part's code, such as A-1","type":"string"}},"required":["sku"],"type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":null,"usage":{"input_tokens":579,"output_tokens":19,"total_tokens":598,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":null,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    chunks: '1422@100'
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
      - '864'
    body: '{"model":"stand-in","input":[{"role":"user","content":"How many of part F-2 do we have left?"},{"type":"function_call","call_id":"call_mp7e7e23","name":"get_stock","id":"fc_resp_799695_0","arguments":"{\"sku\":\"F-2\"}"},{"type":"function_call_output","call_id":"call_mp7e7e23","output":"Error: nothing was found for these arguments."}],"tools":[{"type":"function","name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]},"strict":false},{"type":"function","name":"describe_part","description":"Get a part''s entry in the catalogue.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]},"strict":false}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:41:44 GMT'
      Content-Length:
      - '1460'
    body:
      string: |+
        {"id":"resp_890524","object":"response","created_at":1799217704,"completed_at":1799217704,"status":"completed","incomplete_details":null,"model":"stand-in","previous_response_id":null,"instructions":null,"output":[{"id":"msg_592869","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Sorry, the lookup found nothing.","annotations":[],"logprobs":[]}]}],"error":null,"tools":[{"type":"function","name":"get_stock","description":"Count the units of a part that are in the warehouse.","strict":false,"parameters":{"properties":{"sku":{"description":"The part's code, such as A-1","type":"string"}},"required":["sku"],"type":"object"}},{"type":"function","name":"describe_part","description":"Get a part's entry in the catalogue.","strict":false,"parameters":{"properties":{"sku":{"description":"The part's code, such as A-1","type":"string"}},"required":["sku"],"type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":null,"usage":{"input_tokens":688,"output_tokens":12,"total_tokens":700,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":null,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    chunks: '1460@105'
version: 1
