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
      - '412'
    body: '{"model":"stand-in","input":[{"role":"user","content":"Read the log from the cursor \"start\", one page at a time, until you reach its last page."}],"tools":[{"type":"function","name":"read_page","description":"Read one page of the log.","parameters":{"type":"object","properties":{"cursor":{"type":"string","description":"The cursor of the page to read"}},"required":["cursor"]},"strict":false}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Sat, 02 Jan 2027 14:22:40 GMT'
      Content-Length:
      - '1162'
    body:
      string: |+
        {"id":"resp_768726","object":"response","created_at":1798899760,"completed_at":1798899760,"status":"completed","incomplete_details":null,"model":"stand-in","previous_response_id":null,"instructions":null,"output":[{"id":"fc_resp_768726_0","type":"function_call","status":"completed","call_id":"call_ym78d0dn","name":"read_page","arguments":"{\"cursor\":\"start\"}"}],"error":null,"tools":[{"type":"function","name":"read_page","description":"Read one page of the log.","strict":false,"parameters":{"properties":{"cursor":{"description":"The cursor of the page to read","type":"string"}},"required":["cursor"],"type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":null,"usage":{"input_tokens":259,"output_tokens":7,"total_tokens":266,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":null,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    chunks: '1162@12'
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
      - '648'
    body: '{"model":"stand-in","input":[{"role":"user","content":"Read the log from the cursor \"start\", one page at a time, until you reach its last page."},{"type":"function_call","call_id":"call_ym78d0dn","name":"read_page","id":"fc_resp_768726_0","arguments":"{\"cursor\":\"start\"}"},{"type":"function_call_output","call_id":"call_ym78d0dn","output":"nothing here, the next cursor is q7"}],"tools":[{"type":"function","name":"read_page","description":"Read one page of the log.","parameters":{"type":"object","properties":{"cursor":{"type":"string","description":"The cursor of the page to read"}},"required":["cursor"]},"strict":false}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Sat, 02 Jan 2027 14:22:40 GMT'
      Content-Length:
      - '1159'
    body:
      string: |+
        {"id":"resp_508406","object":"response","created_at":1798899760,"completed_at":1798899760,"status":"completed","incomplete_details":null,"model":"stand-in","previous_response_id":null,"instructions":null,"output":[{"id":"fc_resp_508406_0","type":"function_call","status":"completed","call_id":"call_6euhuv5h","name":"read_page","arguments":"{\"cursor\":\"q7\"}"}],"error":null,"tools":[{"type":"function","name":"read_page","description":"Read one page of the log.","strict":false,"parameters":{"properties":{"cursor":{"description":"The cursor of the page to read","type":"string"}},"required":["cursor"],"type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":null,"usage":{"input_tokens":317,"output_tokens":7,"total_tokens":324,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":null,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    chunks: '1159@9'
version: 1
