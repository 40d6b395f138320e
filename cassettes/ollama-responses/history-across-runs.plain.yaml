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
      - '395'
    body: '{"model":"stand-in","input":[{"role":"user","content":"Look up part L-6 and tell me only the number of units."}],"tools":[{"type":"function","name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]},"strict":false}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:41:41 GMT'
      Content-Length:
      - '1177'
    body:
      string: |+
        {"id":"resp_357952","object":"response","created_at":1799217701,"completed_at":1799217701,"status":"completed","incomplete_details":null,"model":"stand-in","previous_response_id":null,"instructions":null,"output":[{"id":"fc_resp_357952_0","type":"function_call","status":"completed","call_id":"call_fvpcav6v","name":"get_stock","arguments":"{\"sku\":\"L-6\"}"}],"error":null,"tools":[{"type":"function","name":"get_stock","description":"Count the units of a part that are in the warehouse.","strict":false,"parameters":{"properties":{"sku":{"description":"The part's code, such as A-1","type":"string"}},"required":["sku"],"type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":null,"usage":{"input_tokens":364,"output_tokens":19,"total_tokens":383,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":null,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    chunks: '1177@91'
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
      - '631'
    body: '{"model":"stand-in","input":[{"role":"user","content":"Look up part L-6 and tell me only the number of units."},{"type":"function_call","call_id":"call_fvpcav6v","name":"get_stock","id":"fc_resp_357952_0","arguments":"{\"sku\":\"L-6\"}"},{"type":"function_call_output","call_id":"call_fvpcav6v","output":"73 units of L-6 are in the Juniper aisle"}],"tools":[{"type":"function","name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]},"strict":false}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:41:41 GMT'
      Content-Length:
      - '1184'
    body:
      string: |+
        {"id":"resp_544272","object":"response","created_at":1799217701,"completed_at":1799217701,"status":"completed","incomplete_details":null,"model":"stand-in","previous_response_id":null,"instructions":null,"output":[{"id":"msg_641269","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"73","annotations":[],"logprobs":[]}]}],"error":null,"tools":[{"type":"function","name":"get_stock","description":"Count the units of a part that are in the warehouse.","strict":false,"parameters":{"properties":{"sku":{"description":"The part's code, such as A-1","type":"string"}},"required":["sku"],"type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":null,"usage":{"input_tokens":474,"output_tokens":3,"total_tokens":477,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":null,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    chunks: '1184@57'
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
      - '854'
    body: '{"model":"stand-in","input":[{"role":"user","content":"Look up part L-6 and tell me only the number of units."},{"type":"function_call","call_id":"call_fvpcav6v","name":"get_stock","id":"fc_resp_357952_0","arguments":"{\"sku\":\"L-6\"}"},{"type":"function_call_output","call_id":"call_fvpcav6v","output":"73 units of L-6 are in the Juniper aisle"},{"type":"message","role":"assistant","status":"completed","content":[{"type":"output_text","text":"73","annotations":[]}],"id":"msg_641269"},{"role":"user","content":"Without looking it up again, which aisle was that in?"}],"tools":[{"type":"function","name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]},"strict":false}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:41:41 GMT'
      Content-Length:
      - '1210'
    body:
      string: |+
        {"id":"resp_90419","object":"response","created_at":1799217701,"completed_at":1799217701,"status":"completed","incomplete_details":null,"model":"stand-in","previous_response_id":null,"instructions":null,"output":[{"id":"msg_304978","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"It was in the Juniper aisle.","annotations":[],"logprobs":[]}]}],"error":null,"tools":[{"type":"function","name":"get_stock","description":"Count the units of a part that are in the warehouse.","strict":false,"parameters":{"properties":{"sku":{"description":"The part's code, such as A-1","type":"string"}},"required":["sku"],"type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":null,"usage":{"input_tokens":527,"output_tokens":18,"total_tokens":545,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":null,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    chunks: '1210@72'
version: 1
