metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-06'
      host: '127.0.0.1:45067'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:45067/api/generate
    headers:
      Host:
      - '127.0.0.1:45067'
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
      - 'Wed, 06 Jan 2027 06:42:13 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:42:13.354209121Z","response":"\u003c|tool_call_start|\u003e","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:13.354220608Z","response":"[","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:13.354354197Z","response":"g","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:13.354357472Z","response":"e","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:13.354385634Z","response":"t","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:13.354389049Z","response":"_queue","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:13.354415689Z","response":"_lengt","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:13.354418914Z","response":"h()]","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:13.354446084Z","response":"","done":true,"done_reason":"stop","total_duration":39085466,"load_duration":27268672,"prompt_eval_count":281,"prompt_eval_duration":312076,"eval_count":9,"eval_duration":904900}
    chunks: '123@55 95@55 95@55 95@55 95@55 100@55 100@55 98@55 257@55'
- request:
    method: POST
    uri: http://127.0.0.1:45067/api/generate
    headers:
      Host:
      - '127.0.0.1:45067'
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
      - 'Wed, 06 Jan 2027 06:42:13 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:42:13.410133044Z","response":"T","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:13.414053234Z","response":"h","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:13.414067385Z","response":"e","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:13.414162216Z","response":" queue","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:13.414165121Z","response":" holds","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:13.414188506Z","response":" 17","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:13.414192071Z","response":" ticket","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:13.414221725Z","response":"s","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:13.414224409Z","response":".","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:13.414249737Z","response":"","done":true,"done_reason":"stop","total_duration":32050568,"load_duration":8423420,"prompt_eval_count":369,"prompt_eval_duration":14279789,"eval_count":10,"eval_duration":1090420}
    chunks: '95@40 95@40 95@41 100@41 100@41 97@41 101@41 95@41 95@41 260@41'
version: 1
