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
      - '984'
    body: '{"model":"stand-in","stream":false,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"create_order\", \"description\": \"Place an order.\", \"parameters\": {\"type\": \"object\", \"required\": [\"customer\", \"items\", \"express\"], \"properties\": {\"customer\": {\"type\": \"object\", \"properties\": {\"name\": {\"type\": \"string\"}, \"city\": {\"type\": \"string\"}}, \"required\": [\"name\", \"city\"]}, \"items\": {\"type\": \"array\", \"items\": {\"properties\": {\"quantity\": {\"type\": \"integer\"}, \"sku\": {\"type\": \"string\"}}, \"required\": [\"sku\", \"quantity\"], \"type\": \"object\"}}, \"express\": {\"type\": \"boolean\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nPlace an express order for the customer Ada in Oslo: 2 of part C-3, then 250 of part D-9. Do not ask me to confirm, and tell me the order number.<|im_end|>\n<|im_start|>assistant\n","raw":true}'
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
      - '449'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:44.413084627Z","response":"\u003c|tool_call_start|\u003e[create_order(customer={\"name\": \"Ada\", \"city\": \"Oslo\"}, items=[{\"sku\": \"C-3\", \"quantity\": 2}, {\"sku\": \"D-9\", \"quantity\": 250}], express=True)]","done":true,"done_reason":"stop","total_duration":19996497,"load_duration":1553800,"prompt_eval_count":461,"prompt_eval_duration":8438052,"eval_count":39,"eval_duration":7980526}'
    chunks: '449@21'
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
      - '1317'
    body: '{"model":"stand-in","stream":false,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"create_order\", \"description\": \"Place an order.\", \"parameters\": {\"type\": \"object\", \"required\": [\"customer\", \"items\", \"express\"], \"properties\": {\"customer\": {\"type\": \"object\", \"properties\": {\"name\": {\"type\": \"string\"}, \"city\": {\"type\": \"string\"}}, \"required\": [\"name\", \"city\"]}, \"items\": {\"type\": \"array\", \"items\": {\"properties\": {\"quantity\": {\"type\": \"integer\"}, \"sku\": {\"type\": \"string\"}}, \"required\": [\"sku\", \"quantity\"], \"type\": \"object\"}}, \"express\": {\"type\": \"boolean\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nPlace an express order for the customer Ada in Oslo: 2 of part C-3, then 250 of part D-9. Do not ask me to confirm, and tell me the order number.<|im_end|>\n<|im_start|>assistant\n<|tool_call_start|>[create_order(customer={\"city\": \"Oslo\", \"name\": \"Ada\"},express=true,items=[{\"quantity\": 2, \"sku\": \"C-3\"}, {\"quantity\": 250, \"sku\": \"D-9\"}])]<|tool_call_end|><|im_end|>\n<|im_start|>tool\n<|tool_response_start|>order 5831 has been accepted<|tool_response_end|><|im_end|>\n<|im_start|>assistant\n","raw":true}'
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
      - '281'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:44.422863059Z","response":"The order number is 5831.","done":true,"done_reason":"stop","total_duration":6944445,"load_duration":1210878,"prompt_eval_count":563,"prompt_eval_duration":2943051,"eval_count":7,"eval_duration":1266922}'
    chunks: '281@8'
version: 1
