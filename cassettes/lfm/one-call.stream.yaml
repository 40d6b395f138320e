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
      - '571'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_stock\", \"description\": \"Count the units of a part that are in the warehouse.\", \"parameters\": {\"type\": \"object\", \"required\": [\"sku\"], \"properties\": {\"sku\": {\"type\": \"string\", \"description\": \"The part''s code, such as A-1\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nHow many units of part B-7 are in stock?<|im_end|>\n<|im_start|>assistant\n","raw":true}'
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
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.547225467Z","response":"\u003c|tool_call_start|\u003e[get_st","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.547978938Z","response":"ock","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.548055281Z","response":"(sku","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.548157362Z","response":"=","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.548253853Z","response":"\"B","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.548307874Z","response":"-7\"","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.54838563Z","response":")","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.548552392Z","response":"]","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.549257893Z","response":"","done":true,"done_reason":"stop","total_duration":6396008,"load_duration":2480045,"prompt_eval_count":237,"prompt_eval_duration":162324,"eval_count":9,"eval_duration":696202}
    chunks: '130@6 97@7 98@7 95@7 97@7 98@7 94@7 95@7 255@8'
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
      - '774'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_stock\", \"description\": \"Count the units of a part that are in the warehouse.\", \"parameters\": {\"type\": \"object\", \"required\": [\"sku\"], \"properties\": {\"sku\": {\"type\": \"string\", \"description\": \"The part''s code, such as A-1\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nHow many units of part B-7 are in stock?<|im_end|>\n<|im_start|>assistant\n<|tool_call_start|>[get_stock(sku=\"B-7\")]<|tool_call_end|><|im_end|>\n<|im_start|>tool\n<|tool_response_start|>42 units of B-7 are on shelf three<|tool_response_end|><|im_end|>\n<|im_start|>assistant\n","raw":true}'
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
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.556018774Z","response":"There are 42","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.556702044Z","response":" units of","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.55704196Z","response":" B","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.557377789Z","response":"-7","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.557675266Z","response":" in stock","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.557988974Z","response":".","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.558328599Z","response":"","done":true,"done_reason":"stop","total_duration":6647238,"load_duration":1590318,"prompt_eval_count":291,"prompt_eval_duration":1037032,"eval_count":7,"eval_duration":564096}
    chunks: '106@6 103@6 95@6 96@7 103@7 95@7 256@8'
version: 1
