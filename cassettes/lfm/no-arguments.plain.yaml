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
      - '488'
    body: '{"model":"stand-in","stream":false,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_queue_length\", \"description\": \"Count the tickets that are waiting in the support queue.\", \"parameters\": {\"type\": \"object\", \"properties\": {}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nHow many tickets are in the support queue right now?<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Wed, 06 Jan 2027 06:42:13 GMT'
      Content-Length:
      - '306'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:42:13.122724035Z","response":"\u003c|tool_call_start|\u003e[get_queue_length()]","done":true,"done_reason":"stop","total_duration":27164126,"load_duration":5517163,"prompt_eval_count":281,"prompt_eval_duration":1993235,"eval_count":9,"eval_duration":1105681}'
    chunks: '306@51'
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
      - '675'
    body: '{"model":"stand-in","stream":false,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_queue_length\", \"description\": \"Count the tickets that are waiting in the support queue.\", \"parameters\": {\"type\": \"object\", \"properties\": {}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nHow many tickets are in the support queue right now?<|im_end|>\n<|im_start|>assistant\n<|tool_call_start|>[get_queue_length()]<|tool_call_end|><|im_end|>\n<|im_start|>tool\n<|tool_response_start|>17 tickets are waiting<|tool_response_end|><|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Wed, 06 Jan 2027 06:42:13 GMT'
      Content-Length:
      - '286'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:42:13.21835447Z","response":"The queue holds 17 tickets.","done":true,"done_reason":"stop","total_duration":62753104,"load_duration":21687734,"prompt_eval_count":369,"prompt_eval_duration":1738204,"eval_count":10,"eval_duration":26883246}'
    chunks: '286@81'
version: 1
