metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:39141'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:39141/api/generate
    headers:
      Host:
      - '127.0.0.1:39141'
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
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:22:44 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.496451685Z","response":"\u003c|tool_call_start|\u003e[","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.49645945Z","response":"get_qu","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.49682813Z","response":"eue_le","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.499404995Z","response":"ngth","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.499410476Z","response":"(","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.499739201Z","response":")","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.499744391Z","response":"]","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.499820594Z","response":"","done":true,"done_reason":"stop","total_duration":8214172,"load_duration":2770879,"prompt_eval_count":189,"prompt_eval_duration":217638,"eval_count":8,"eval_duration":3703475}
    chunks: '124@8 99@8 99@8 98@9 95@10 95@10 95@10 256@10'
- request:
    method: POST
    uri: http://127.0.0.1:39141/api/generate
    headers:
      Host:
      - '127.0.0.1:39141'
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
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:22:44 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.509566865Z","response":"The queue","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.510314275Z","response":" holds","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.510624556Z","response":" 17","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.510957329Z","response":" ticket","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.511255518Z","response":"s","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.511551001Z","response":".","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.511957512Z","response":"","done":true,"done_reason":"stop","total_duration":6135520,"load_duration":1288994,"prompt_eval_count":239,"prompt_eval_duration":814726,"eval_count":7,"eval_duration":673964}
    chunks: '103@5 100@6 97@6 101@6 95@7 95@7 255@8'
version: 1
