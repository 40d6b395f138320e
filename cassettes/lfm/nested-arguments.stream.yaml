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
      - '983'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"create_order\", \"description\": \"Place an order.\", \"parameters\": {\"type\": \"object\", \"required\": [\"customer\", \"items\", \"express\"], \"properties\": {\"customer\": {\"type\": \"object\", \"properties\": {\"name\": {\"type\": \"string\"}, \"city\": {\"type\": \"string\"}}, \"required\": [\"name\", \"city\"]}, \"items\": {\"type\": \"array\", \"items\": {\"properties\": {\"quantity\": {\"type\": \"integer\"}, \"sku\": {\"type\": \"string\"}}, \"required\": [\"sku\", \"quantity\"], \"type\": \"object\"}}, \"express\": {\"type\": \"boolean\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nPlace an express order for the customer Ada in Oslo: 2 of part C-3, then 250 of part D-9. Do not ask me to confirm, and tell me the order number.<|im_end|>\n<|im_start|>assistant\n","raw":true}'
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
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.431699096Z","response":"\u003c|tool_call_start|\u003e[create","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.436082915Z","response":"_order","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.436092593Z","response":"(customer","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.436651049Z","response":"={","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.436656269Z","response":"\"name","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.436703688Z","response":"\":","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.436707184Z","response":" \"Ada","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.436733944Z","response":"\", ","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.436736859Z","response":"\"city","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.436776013Z","response":"\": ","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.436779459Z","response":"\"Oslo","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.436805278Z","response":"\"},","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.436808143Z","response":" items","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.436829673Z","response":"=[{","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.436832829Z","response":"\"sku","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.436854871Z","response":"\": \"","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.436857786Z","response":"C-","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.436877363Z","response":"3","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.436880308Z","response":"\", \"","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.436897741Z","response":"quanti","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.436900426Z","response":"ty","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.436925372Z","response":"\": 2","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.436928348Z","response":"}","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.436946873Z","response":", ","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.436949909Z","response":"{\"","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.43696682Z","response":"sku\"","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.436969635Z","response":": \"","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.436986587Z","response":"D","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.436991266Z","response":"-9","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.437008939Z","response":"\", \"quanti","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.437012456Z","response":"ty\"","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.437029918Z","response":": 250","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.437032684Z","response":"}]","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.438937411Z","response":", expres","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.439271476Z","response":"s=","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.43959407Z","response":"True","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.440304671Z","response":")","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.44088107Z","response":"]","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.441490472Z","response":"","done":true,"done_reason":"stop","total_duration":13054137,"load_duration":1563388,"prompt_eval_count":461,"prompt_eval_duration":280656,"eval_count":39,"eval_duration":9350648}
    chunks: '130@5 100@9 103@9 96@10 100@10 97@10 100@10 98@10 100@10 98@10 100@10 98@10 100@10 97@10 99@10 100@10 96@10 95@10 100@10 100@10 96@11 99@11 95@11 96@11 97@11 98@11 98@11 95@11 96@11 106@11 98@11 99@11 96@11 102@12 96@12 97@12 95@13 94@14 258@14'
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
      - '1316'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"create_order\", \"description\": \"Place an order.\", \"parameters\": {\"type\": \"object\", \"required\": [\"customer\", \"items\", \"express\"], \"properties\": {\"customer\": {\"type\": \"object\", \"properties\": {\"name\": {\"type\": \"string\"}, \"city\": {\"type\": \"string\"}}, \"required\": [\"name\", \"city\"]}, \"items\": {\"type\": \"array\", \"items\": {\"properties\": {\"quantity\": {\"type\": \"integer\"}, \"sku\": {\"type\": \"string\"}}, \"required\": [\"sku\", \"quantity\"], \"type\": \"object\"}}, \"express\": {\"type\": \"boolean\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nPlace an express order for the customer Ada in Oslo: 2 of part C-3, then 250 of part D-9. Do not ask me to confirm, and tell me the order number.<|im_end|>\n<|im_start|>assistant\n<|tool_call_start|>[create_order(customer={\"city\": \"Oslo\", \"name\": \"Ada\"},express=true,items=[{\"quantity\": 2, \"sku\": \"C-3\"}, {\"quantity\": 250, \"sku\": \"D-9\"}])]<|tool_call_end|><|im_end|>\n<|im_start|>tool\n<|tool_response_start|>order 5831 has been accepted<|tool_response_end|><|im_end|>\n<|im_start|>assistant\n","raw":true}'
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
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.452712697Z","response":"The","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.452720451Z","response":" order","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.454274722Z","response":" number","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.454281084Z","response":" is","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.454367776Z","response":" 5831","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.454371794Z","response":".","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.460276982Z","response":"","done":true,"done_reason":"stop","total_duration":15366336,"load_duration":1944512,"prompt_eval_count":563,"prompt_eval_duration":2753907,"eval_count":7,"eval_duration":8989134}
    chunks: '97@10 100@10 101@11 97@11 99@11 95@11 258@17'
version: 1
