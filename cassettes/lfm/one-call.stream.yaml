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
      - '571'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_stock\", \"description\": \"Count the units of a part that are in the warehouse.\", \"parameters\": {\"type\": \"object\", \"required\": [\"sku\"], \"properties\": {\"sku\": {\"type\": \"string\", \"description\": \"The part''s code, such as A-1\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nHow many units of part B-7 are in stock?<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:53 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.86539867Z","response":"\u003c|tool_call_start|\u003e[get_st","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.865411854Z","response":"ock","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.865505269Z","response":"(sku","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.865509147Z","response":"=","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.865559Z","response":"\"B","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.865562687Z","response":"-7\"","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.865586892Z","response":")","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.865589497Z","response":"]","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.86561212Z","response":"","done":true,"done_reason":"stop","total_duration":4237916,"load_duration":1583395,"prompt_eval_count":237,"prompt_eval_duration":245039,"eval_count":9,"eval_duration":810407}
    chunks: '129@6 97@6 98@6 95@6 94@6 98@6 95@7 95@7 254@7'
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
      - '774'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_stock\", \"description\": \"Count the units of a part that are in the warehouse.\", \"parameters\": {\"type\": \"object\", \"required\": [\"sku\"], \"properties\": {\"sku\": {\"type\": \"string\", \"description\": \"The part''s code, such as A-1\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nHow many units of part B-7 are in stock?<|im_end|>\n<|im_start|>assistant\n<|tool_call_start|>[get_stock(sku=\"B-7\")]<|tool_call_end|><|im_end|>\n<|im_start|>tool\n<|tool_response_start|>42 units of B-7 are on shelf three<|tool_response_end|><|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:53 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.872601969Z","response":"There are 42","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.873455337Z","response":" units of","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.873893277Z","response":" B","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.874413632Z","response":"-7","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.874831374Z","response":" in stock","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.875339696Z","response":".","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.875714808Z","response":"","done":true,"done_reason":"stop","total_duration":6991212,"load_duration":1687360,"prompt_eval_count":291,"prompt_eval_duration":1197372,"eval_count":7,"eval_duration":2602605}
    chunks: '106@5 103@6 96@6 96@7 103@7 95@8 257@8'
    status:
      message: OK
      code: 200
version: 1
