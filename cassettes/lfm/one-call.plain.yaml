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
      - '572'
    body: '{"model":"stand-in","stream":false,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_stock\", \"description\": \"Count the units of a part that are in the warehouse.\", \"parameters\": {\"type\": \"object\", \"required\": [\"sku\"], \"properties\": {\"sku\": {\"type\": \"string\", \"description\": \"The part''s code, such as A-1\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nHow many units of part B-7 are in stock?<|im_end|>\n<|im_start|>assistant\n","raw":true}'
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
      - '312'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:42:13.554805964Z","response":"\u003c|tool_call_start|\u003e[get_stock(sku=\"B-7\")]","done":true,"done_reason":"stop","total_duration":48782746,"load_duration":8586373,"prompt_eval_count":353,"prompt_eval_duration":2802242,"eval_count":10,"eval_duration":13288950}'
    chunks: '312@74'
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
      - '775'
    body: '{"model":"stand-in","stream":false,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_stock\", \"description\": \"Count the units of a part that are in the warehouse.\", \"parameters\": {\"type\": \"object\", \"required\": [\"sku\"], \"properties\": {\"sku\": {\"type\": \"string\", \"description\": \"The part''s code, such as A-1\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nHow many units of part B-7 are in stock?<|im_end|>\n<|im_start|>assistant\n<|tool_call_start|>[get_stock(sku=\"B-7\")]<|tool_call_end|><|im_end|>\n<|im_start|>tool\n<|tool_response_start|>42 units of B-7 are on shelf three<|tool_response_end|><|im_end|>\n<|im_start|>assistant\n","raw":true}'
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
      - '296'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:42:13.705580949Z","response":"There are 42 units of B-7 in stock.","done":true,"done_reason":"stop","total_duration":114090883,"load_duration":23247702,"prompt_eval_count":459,"prompt_eval_duration":2079022,"eval_count":12,"eval_duration":42050811}'
    chunks: '296@134'
version: 1
