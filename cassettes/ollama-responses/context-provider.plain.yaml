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
      - '199'
    body: '{"model":"stand-in","input":[{"role":"system","content":"Answer in one sentence.\n\nThe user''s home town is Valparaiso."},{"role":"user","content":"Remind me, what is my home town?"}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Sat, 02 Jan 2027 14:22:39 GMT'
      Content-Length:
      - '952'
    body:
      string: |+
        {"id":"resp_52304","object":"response","created_at":1798899759,"completed_at":1798899759,"status":"completed","incomplete_details":null,"model":"stand-in","previous_response_id":null,"instructions":null,"output":[{"id":"msg_704350","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Your home town is Valparaiso.","annotations":[],"logprobs":[]}]}],"error":null,"tools":[],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":null,"usage":{"input_tokens":81,"output_tokens":6,"total_tokens":87,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":null,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    chunks: '952@20'
version: 1
