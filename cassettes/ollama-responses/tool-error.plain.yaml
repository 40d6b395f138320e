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
      - 'Sat, 02 Jan 2027 14:22:41 GMT'
      Content-Length:
      - '1176'
    body:
      string: |+
        {"id":"resp_316375","object":"response","created_at":1798899761,"completed_at":1798899761,"status":"completed","incomplete_details":null,"model":"stand-in","previous_response_id":null,"instructions":null,"output":[{"id":"fc_resp_316375_0","type":"function_call","status":"completed","call_id":"call_lfpxih5k","name":"get_stock","arguments":"{\"sku\":\"H-1\"}"}],"error":null,"tools":[{"type":"function","name":"get_stock","description":"Count the units of a part that are in the warehouse.","strict":false,"parameters":{"properties":{"sku":{"description":"The part's code, such as A-1","type":"string"}},"required":["sku"],"type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":null,"usage":{"input_tokens":267,"output_tokens":7,"total_tokens":274,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":null,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    chunks: '1176@10'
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
      - '678'
    body: '{"model":"stand-in","input":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."},{"type":"function_call","call_id":"call_lfpxih5k","name":"get_stock","id":"fc_resp_316375_0","arguments":"{\"sku\":\"H-1\"}"},{"type":"function_call_output","call_id":"call_lfpxih5k","output":"H-1 has been renamed, so call this tool again with the code H-100"}],"tools":[{"type":"function","name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]},"strict":false}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Sat, 02 Jan 2027 14:22:41 GMT'
      Content-Length:
      - '1178'
    body:
      string: |+
        {"id":"resp_459585","object":"response","created_at":1798899761,"completed_at":1798899761,"status":"completed","incomplete_details":null,"model":"stand-in","previous_response_id":null,"instructions":null,"output":[{"id":"fc_resp_459585_0","type":"function_call","status":"completed","call_id":"call_fgkb5qnf","name":"get_stock","arguments":"{\"sku\":\"H-100\"}"}],"error":null,"tools":[{"type":"function","name":"get_stock","description":"Count the units of a part that are in the warehouse.","strict":false,"parameters":{"properties":{"sku":{"description":"The part's code, such as A-1","type":"string"}},"required":["sku"],"type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":null,"usage":{"input_tokens":354,"output_tokens":7,"total_tokens":361,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":null,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    chunks: '1178@17'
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
      - '913'
    body: '{"model":"stand-in","input":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."},{"type":"function_call","call_id":"call_lfpxih5k","name":"get_stock","id":"fc_resp_316375_0","arguments":"{\"sku\":\"H-1\"}"},{"type":"function_call_output","call_id":"call_lfpxih5k","output":"H-1 has been renamed, so call this tool again with the code H-100"},{"type":"function_call","call_id":"call_fgkb5qnf","name":"get_stock","id":"fc_resp_459585_0","arguments":"{\"sku\":\"H-100\"}"},{"type":"function_call_output","call_id":"call_fgkb5qnf","output":"55 units of H-100 are in the basement"}],"tools":[{"type":"function","name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]},"strict":false}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Sat, 02 Jan 2027 14:22:41 GMT'
      Content-Length:
      - '1227'
    body:
      string: |+
        {"id":"resp_727214","object":"response","created_at":1798899761,"completed_at":1798899761,"status":"completed","incomplete_details":null,"model":"stand-in","previous_response_id":null,"instructions":null,"output":[{"id":"msg_709121","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"H-1 is now H-100, and 55 units are in stock.","annotations":[],"logprobs":[]}]}],"error":null,"tools":[{"type":"function","name":"get_stock","description":"Count the units of a part that are in the warehouse.","strict":false,"parameters":{"properties":{"sku":{"description":"The part's code, such as A-1","type":"string"}},"required":["sku"],"type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":null,"usage":{"input_tokens":408,"output_tokens":10,"total_tokens":418,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":null,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    chunks: '1227@8'
version: 1
