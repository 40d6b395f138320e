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
      - '628'
    body: '{"model":"stand-in","stream":false,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_stock\", \"description\": \"Count the units of a part that are in the warehouse.\", \"parameters\": {\"type\": \"object\", \"required\": [\"sku\"], \"properties\": {\"sku\": {\"type\": \"string\", \"description\": \"The part''s code, such as A-1\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nA part''s code is \"J-\" followed by three times four. Work out the code, then look up its stock.<|im_end|>\n<|im_start|>assistant\n","raw":true}'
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
      - '395'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:44.651775684Z","response":"\u003cthink\u003eThree times four is twelve, so the code is J-12.\u003c/think\u003e\u003c|tool_call_start|\u003e[get_stock(sku=\"J-12\")]","done":true,"done_reason":"stop","total_duration":10199329,"load_duration":1916959,"prompt_eval_count":271,"prompt_eval_duration":4269986,"eval_count":14,"eval_duration":2769016}'
    chunks: '395@12'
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
      - '836'
    body: '{"model":"stand-in","stream":false,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_stock\", \"description\": \"Count the units of a part that are in the warehouse.\", \"parameters\": {\"type\": \"object\", \"required\": [\"sku\"], \"properties\": {\"sku\": {\"type\": \"string\", \"description\": \"The part''s code, such as A-1\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nA part''s code is \"J-\" followed by three times four. Work out the code, then look up its stock.<|im_end|>\n<|im_start|>assistant\n<|tool_call_start|>[get_stock(sku=\"J-12\")]<|tool_call_end|><|im_end|>\n<|im_start|>tool\n<|tool_response_start|>86 units of J-12 are in the cold store<|tool_response_end|><|im_end|>\n<|im_start|>assistant\n","raw":true}'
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
      - '356'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:44.661988519Z","response":"\u003cthink\u003eThe tool counted 86, so I can answer.\u003c/think\u003eThere are 86 units of J-12.","done":true,"done_reason":"stop","total_duration":5495091,"load_duration":1740850,"prompt_eval_count":323,"prompt_eval_duration":1056608,"eval_count":13,"eval_duration":1028416}'
    chunks: '356@7'
version: 1
