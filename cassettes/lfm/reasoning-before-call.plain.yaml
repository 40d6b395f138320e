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
      - 'Wed, 06 Jan 2027 06:42:24 GMT'
      Content-Length:
      - '399'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:42:24.873044183Z","response":"\u003cthink\u003eThree times four is twelve, so the code is J-12.\u003c/think\u003e\u003c|tool_call_start|\u003e[get_stock(sku=\"J-12\")]","done":true,"done_reason":"stop","total_duration":260586774,"load_duration":58489923,"prompt_eval_count":406,"prompt_eval_duration":66381148,"eval_count":42,"eval_duration":91397624}'
    chunks: '399@271'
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
      - 'Wed, 06 Jan 2027 06:42:25 GMT'
      Content-Length:
      - '360'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:42:25.137264289Z","response":"\u003cthink\u003eThe tool counted 86, so I can answer.\u003c/think\u003eThere are 86 units of J-12.","done":true,"done_reason":"stop","total_duration":177706204,"load_duration":11366922,"prompt_eval_count":514,"prompt_eval_duration":3354606,"eval_count":43,"eval_duration":53886665}'
    chunks: '360@244'
version: 1
