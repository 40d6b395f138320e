metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:43569'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:43569/api/generate
    headers:
      Host:
      - '127.0.0.1:43569'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '487'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_queue_length\", \"description\": \"Count the tickets that are waiting in the support queue.\", \"parameters\": {\"type\": \"object\", \"properties\": {}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nHow many tickets are in the support queue right now?<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:53 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.815511588Z","response":"\u003c|tool_call_start|\u003e[","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.815517038Z","response":"get_qu","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.816425199Z","response":"eue_le","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.816430148Z","response":"ngth","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.816458882Z","response":"(","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.816461707Z","response":")","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.816484079Z","response":"]","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.816487977Z","response":"","done":true,"done_reason":"stop","total_duration":6264681,"load_duration":1691878,"prompt_eval_count":189,"prompt_eval_duration":157505,"eval_count":8,"eval_duration":681247}
    chunks: '124@7 100@7 100@8 98@8 95@8 95@8 95@8 255@8'
    status:
      message: OK
      code: 200
- request:
    method: POST
    uri: http://127.0.0.1:43569/api/generate
    headers:
      Host:
      - '127.0.0.1:43569'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '674'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_queue_length\", \"description\": \"Count the tickets that are waiting in the support queue.\", \"parameters\": {\"type\": \"object\", \"properties\": {}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nHow many tickets are in the support queue right now?<|im_end|>\n<|im_start|>assistant\n<|tool_call_start|>[get_queue_length()]<|tool_call_end|><|im_end|>\n<|im_start|>tool\n<|tool_response_start|>17 tickets are waiting<|tool_response_end|><|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:53 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.822697886Z","response":"The queue","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.823729457Z","response":" holds","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.82472426Z","response":" 17","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.82506583Z","response":" ticket","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.825126925Z","response":"s","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.825480436Z","response":".","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.825578831Z","response":"","done":true,"done_reason":"stop","total_duration":6433999,"load_duration":1644390,"prompt_eval_count":239,"prompt_eval_duration":861393,"eval_count":7,"eval_duration":2075057}
    chunks: '103@5 100@6 96@7 100@7 95@7 95@8 256@8'
    status:
      message: OK
      code: 200
version: 1
