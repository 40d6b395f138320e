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
      - 'Sat, 02 Jan 2027 14:22:44 GMT'
      Content-Length:
      - '304'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:44.475888197Z","response":"\u003c|tool_call_start|\u003e[get_queue_length()]","done":true,"done_reason":"stop","total_duration":6912334,"load_duration":2464425,"prompt_eval_count":189,"prompt_eval_duration":1923051,"eval_count":8,"eval_duration":819052}'
    chunks: '304@11'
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
      - 'Sat, 02 Jan 2027 14:22:44 GMT'
      Content-Length:
      - '283'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:44.485489887Z","response":"The queue holds 17 tickets.","done":true,"done_reason":"stop","total_duration":5902554,"load_duration":1864171,"prompt_eval_count":239,"prompt_eval_duration":1220947,"eval_count":7,"eval_duration":1628090}'
    chunks: '283@8'
version: 1
