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
      - '317'
    body: '{"model":"stand-in","input":[{"role":"user","content":"How many tickets are in the support queue right now?"}],"tools":[{"type":"function","name":"get_queue_length","description":"Count the tickets that are waiting in the support queue.","parameters":{"type":"object","properties":{}},"strict":false}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:41:35 GMT'
      Content-Length:
      - '1093'
    body:
      string: |+
        {"id":"resp_886630","object":"response","created_at":1799217695,"completed_at":1799217695,"status":"completed","incomplete_details":null,"model":"stand-in","previous_response_id":null,"instructions":null,"output":[{"id":"fc_resp_886630_0","type":"function_call","status":"completed","call_id":"call_lwiyx7od","name":"get_queue_length","arguments":"{}"}],"error":null,"tools":[{"type":"function","name":"get_queue_length","description":"Count the tickets that are waiting in the support queue.","strict":false,"parameters":{"properties":{},"type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":null,"usage":{"input_tokens":281,"output_tokens":10,"total_tokens":291,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":null,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    chunks: '1093@132'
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
      - '527'
    body: '{"model":"stand-in","input":[{"role":"user","content":"How many tickets are in the support queue right now?"},{"type":"function_call","call_id":"call_lwiyx7od","name":"get_queue_length","id":"fc_resp_886630_0","arguments":"{}"},{"type":"function_call_output","call_id":"call_lwiyx7od","output":"17 tickets are waiting"}],"tools":[{"type":"function","name":"get_queue_length","description":"Count the tickets that are waiting in the support queue.","parameters":{"type":"object","properties":{}},"strict":false}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:41:35 GMT'
      Content-Length:
      - '1134'
    body:
      string: |+
        {"id":"resp_827982","object":"response","created_at":1799217695,"completed_at":1799217695,"status":"completed","incomplete_details":null,"model":"stand-in","previous_response_id":null,"instructions":null,"output":[{"id":"msg_425578","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The queue holds 17 tickets.","annotations":[],"logprobs":[]}]}],"error":null,"tools":[{"type":"function","name":"get_queue_length","description":"Count the tickets that are waiting in the support queue.","strict":false,"parameters":{"properties":{},"type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":null,"usage":{"input_tokens":369,"output_tokens":10,"total_tokens":379,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":null,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    chunks: '1134@104'
version: 1
