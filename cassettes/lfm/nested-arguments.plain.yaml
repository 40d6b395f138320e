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
      - 'Wed, 06 Jan 2027 06:42:12 GMT'
      Content-Length:
      - '452'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:42:12.460414937Z","response":"\u003c|tool_call_start|\u003e[create_order(customer={\"name\": \"Ada\", \"city\": \"Oslo\"}, items=[{\"sku\": \"C-3\", \"quantity\": 2}, {\"sku\": \"D-9\", \"quantity\": 250}], express=True)]","done":true,"done_reason":"stop","total_duration":172869737,"load_duration":5958041,"prompt_eval_count":704,"prompt_eval_duration":82804616,"eval_count":53,"eval_duration":48989697}'
    chunks: '452@216'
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
      - 'Wed, 06 Jan 2027 06:42:12 GMT'
      Content-Length:
      - '287'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:42:12.630550133Z","response":"The order number is 5831.","done":true,"done_reason":"stop","total_duration":133703140,"load_duration":31711773,"prompt_eval_count":923,"prompt_eval_duration":47002610,"eval_count":17,"eval_duration":39384424}'
    chunks: '287@155'
version: 1
