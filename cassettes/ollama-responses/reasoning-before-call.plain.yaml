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
      - '477'
    body: '{"model":"stand-in-thinking","input":[{"role":"user","content":"A part''s code is \"J-\" followed by three times four. Work out the code, then look up its stock."}],"tools":[{"type":"function","name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]},"strict":false}],"reasoning":{"summary":"auto"},"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:41:48 GMT'
      Content-Length:
      - '1406'
    body:
      string: |+
        {"id":"resp_16252","object":"response","created_at":1799217708,"completed_at":1799217708,"status":"completed","incomplete_details":null,"model":"stand-in-thinking","previous_response_id":null,"instructions":null,"output":[{"id":"rs_resp_16252","type":"reasoning","summary":[{"type":"summary_text","text":"Three times four is twelve, so the code is J-12."}],"encrypted_content":"Three times four is twelve, so the code is J-12."},{"id":"fc_resp_16252_0","type":"function_call","status":"completed","call_id":"call_dbgjzjix","name":"get_stock","arguments":"{\"sku\":\"J-12\"}"}],"error":null,"tools":[{"type":"function","name":"get_stock","description":"Count the units of a part that are in the warehouse.","strict":false,"parameters":{"properties":{"sku":{"description":"The part's code, such as A-1","type":"string"}},"required":["sku"],"type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":{"summary":"auto"},"usage":{"input_tokens":406,"output_tokens":43,"total_tokens":449,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":null,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    chunks: '1406@168'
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
      - '918'
    body: '{"model":"stand-in-thinking","input":[{"role":"user","content":"A part''s code is \"J-\" followed by three times four. Work out the code, then look up its stock."},{"summary":[{"type":"summary_text","text":"Three times four is twelve, so the code is J-12."}],"id":"rs_resp_16252","type":"reasoning","encrypted_content":"Three times four is twelve, so the code is J-12."},{"type":"function_call","call_id":"call_dbgjzjix","name":"get_stock","id":"fc_resp_16252_0","arguments":"{\"sku\":\"J-12\"}"},{"type":"function_call_output","call_id":"call_dbgjzjix","output":"86 units of J-12 are in the cold store"}],"tools":[{"type":"function","name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]},"strict":false}],"reasoning":{"summary":"auto"},"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:41:48 GMT'
      Content-Length:
      - '1419'
    body:
      string: |+
        {"id":"resp_718429","object":"response","created_at":1799217708,"completed_at":1799217708,"status":"completed","incomplete_details":null,"model":"stand-in-thinking","previous_response_id":null,"instructions":null,"output":[{"id":"rs_resp_718429","type":"reasoning","summary":[{"type":"summary_text","text":"The tool counted 86, so I can answer."}],"encrypted_content":"The tool counted 86, so I can answer."},{"id":"msg_572407","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"There are 86 units of J-12.","annotations":[],"logprobs":[]}]}],"error":null,"tools":[{"type":"function","name":"get_stock","description":"Count the units of a part that are in the warehouse.","strict":false,"parameters":{"properties":{"sku":{"description":"The part's code, such as A-1","type":"string"}},"required":["sku"],"type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":{"summary":"auto"},"usage":{"input_tokens":514,"output_tokens":43,"total_tokens":557,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":null,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    chunks: '1419@193'
version: 1
