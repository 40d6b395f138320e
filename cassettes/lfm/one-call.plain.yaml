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
      - 'Sat, 02 Jan 2027 14:22:44 GMT'
      Content-Length:
      - '309'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:44.523387316Z","response":"\u003c|tool_call_start|\u003e[get_stock(sku=\"B-7\")]","done":true,"done_reason":"stop","total_duration":6525190,"load_duration":1261553,"prompt_eval_count":237,"prompt_eval_duration":2803980,"eval_count":9,"eval_duration":1343628}'
    chunks: '309@8'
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
      - 'Sat, 02 Jan 2027 14:22:44 GMT'
      Content-Length:
      - '291'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:44.533784427Z","response":"There are 42 units of B-7 in stock.","done":true,"done_reason":"stop","total_duration":7321080,"load_duration":1640923,"prompt_eval_count":291,"prompt_eval_duration":1374684,"eval_count":7,"eval_duration":2800524}'
    chunks: '291@9'
version: 1
