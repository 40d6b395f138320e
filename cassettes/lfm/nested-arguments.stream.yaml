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
      - '983'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"create_order\", \"description\": \"Place an order.\", \"parameters\": {\"type\": \"object\", \"required\": [\"customer\", \"items\", \"express\"], \"properties\": {\"customer\": {\"type\": \"object\", \"properties\": {\"name\": {\"type\": \"string\"}, \"city\": {\"type\": \"string\"}}, \"required\": [\"name\", \"city\"]}, \"items\": {\"type\": \"array\", \"items\": {\"properties\": {\"quantity\": {\"type\": \"integer\"}, \"sku\": {\"type\": \"string\"}}, \"required\": [\"sku\", \"quantity\"], \"type\": \"object\"}}, \"express\": {\"type\": \"boolean\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nPlace an express order for the customer Ada in Oslo: 2 of part C-3, then 250 of part D-9. Do not ask me to confirm, and tell me the order number.<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:53 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.760178278Z","response":"\u003c|tool_call_start|\u003e[create","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.760186173Z","response":"_order","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.761075278Z","response":"(customer","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.761081109Z","response":"={","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.761254804Z","response":"\"name","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.761258721Z","response":"\":","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.761298726Z","response":" \"Ada","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.761302052Z","response":"\", ","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.761326237Z","response":"\"city","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.761329093Z","response":"\": ","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.761351034Z","response":"\"Oslo","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.761353709Z","response":"\"},","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.761374608Z","response":" items","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.761377293Z","response":"=[{","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.761398122Z","response":"\"sku","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.761401088Z","response":"\": \"","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.761421887Z","response":"C-","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.761424742Z","response":"3","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.761447274Z","response":"\", \"","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.76145008Z","response":"quanti","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.761467662Z","response":"ty","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.761470608Z","response":"\": 2","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.761488692Z","response":"}","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.761491537Z","response":", ","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.761507968Z","response":"{\"","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.761510853Z","response":"sku\"","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.761527665Z","response":": \"","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.763051889Z","response":"D","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.763366869Z","response":"-9","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.763628549Z","response":"\", \"quanti","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.763919865Z","response":"ty\"","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.764556958Z","response":": 250","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.765142695Z","response":"}]","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.76559402Z","response":", expres","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.766041999Z","response":"s=","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.7666088Z","response":"True","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.76704658Z","response":")","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.767579037Z","response":"]","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.768091386Z","response":"","done":true,"done_reason":"stop","total_duration":13787088,"load_duration":1635953,"prompt_eval_count":461,"prompt_eval_duration":170209,"eval_count":39,"eval_duration":9680040}
    chunks: '130@7 100@8 103@8 96@9 100@9 97@9 100@9 98@9 100@9 98@9 100@9 98@9 100@9 97@9 99@9 100@9 96@9 95@9 100@9 99@9 96@9 99@9 95@9 96@9 97@9 99@10 98@10 95@11 96@11 106@11 98@11 99@12 96@12 101@12 96@13 96@13 94@14 95@15 258@15'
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
      - '1316'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"create_order\", \"description\": \"Place an order.\", \"parameters\": {\"type\": \"object\", \"required\": [\"customer\", \"items\", \"express\"], \"properties\": {\"customer\": {\"type\": \"object\", \"properties\": {\"name\": {\"type\": \"string\"}, \"city\": {\"type\": \"string\"}}, \"required\": [\"name\", \"city\"]}, \"items\": {\"type\": \"array\", \"items\": {\"properties\": {\"quantity\": {\"type\": \"integer\"}, \"sku\": {\"type\": \"string\"}}, \"required\": [\"sku\", \"quantity\"], \"type\": \"object\"}}, \"express\": {\"type\": \"boolean\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nPlace an express order for the customer Ada in Oslo: 2 of part C-3, then 250 of part D-9. Do not ask me to confirm, and tell me the order number.<|im_end|>\n<|im_start|>assistant\n<|tool_call_start|>[create_order(customer={\"city\": \"Oslo\", \"name\": \"Ada\"},express=true,items=[{\"quantity\": 2, \"sku\": \"C-3\"}, {\"quantity\": 250, \"sku\": \"D-9\"}])]<|tool_call_end|><|im_end|>\n<|im_start|>tool\n<|tool_response_start|>order 5831 has been accepted<|tool_response_end|><|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:53 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.77688282Z","response":"The","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.777803143Z","response":" order","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.778337293Z","response":" number","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.778810349Z","response":" is","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.779310857Z","response":" 5831","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.779893838Z","response":".","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.780387934Z","response":"","done":true,"done_reason":"stop","total_duration":9393290,"load_duration":1628890,"prompt_eval_count":563,"prompt_eval_duration":2762443,"eval_count":7,"eval_duration":3461643}
    chunks: '96@7 100@8 101@8 97@9 99@9 95@10 257@10'
    status:
      message: OK
      code: 200
version: 1
