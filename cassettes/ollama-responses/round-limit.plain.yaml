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
      - 'Wed, 06 Jan 2027 06:41:37 GMT'
      Content-Length:
      - '1163'
    body:
      string: |+
        {"id":"resp_410754","object":"response","created_at":1799217697,"completed_at":1799217697,"status":"completed","incomplete_details":null,"model":"stand-in","previous_response_id":null,"instructions":null,"output":[{"id":"fc_resp_410754_0","type":"function_call","status":"completed","call_id":"call_xalttvu8","name":"read_page","arguments":"{\"cursor\":\"start\"}"}],"error":null,"tools":[{"type":"function","name":"read_page","description":"Read one page of the log.","strict":false,"parameters":{"properties":{"cursor":{"description":"The cursor of the page to read","type":"string"}},"required":["cursor"],"type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":null,"usage":{"input_tokens":384,"output_tokens":12,"total_tokens":396,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":null,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    chunks: '1163@143'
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
      - '648'
    body: '{"model":"stand-in","input":[{"role":"user","content":"Read the log from the cursor \"start\", one page at a time, until you reach its last page."},{"type":"function_call","call_id":"call_xalttvu8","name":"read_page","id":"fc_resp_410754_0","arguments":"{\"cursor\":\"start\"}"},{"type":"function_call_output","call_id":"call_xalttvu8","output":"nothing here, the next cursor is q7"}],"tools":[{"type":"function","name":"read_page","description":"Read one page of the log.","parameters":{"type":"object","properties":{"cursor":{"type":"string","description":"The cursor of the page to read"}},"required":["cursor"]},"strict":false}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:41:37 GMT'
      Content-Length:
      - '1160'
    body:
      string: |+
        {"id":"resp_100583","object":"response","created_at":1799217697,"completed_at":1799217697,"status":"completed","incomplete_details":null,"model":"stand-in","previous_response_id":null,"instructions":null,"output":[{"id":"fc_resp_100583_0","type":"function_call","status":"completed","call_id":"call_jzomumb3","name":"read_page","arguments":"{\"cursor\":\"q7\"}"}],"error":null,"tools":[{"type":"function","name":"read_page","description":"Read one page of the log.","strict":false,"parameters":{"properties":{"cursor":{"description":"The cursor of the page to read","type":"string"}},"required":["cursor"],"type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":null,"usage":{"input_tokens":497,"output_tokens":24,"total_tokens":521,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":null,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    chunks: '1160@254'
version: 1
