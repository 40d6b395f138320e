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
      - '622'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_stock\", \"description\": \"Count the units of a part that are in the warehouse.\", \"parameters\": {\"type\": \"object\", \"required\": [\"sku\"], \"properties\": {\"sku\": {\"type\": \"string\", \"description\": \"The part''s code, such as A-1\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nSay \"Let me check\" and, in that same reply, call the tool to count the stock of part E-5.<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Wed, 06 Jan 2027 06:42:15 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:42:15.682784523Z","response":"Let","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:15.682794328Z","response":" me","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:15.683163819Z","response":" check","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:15.683167675Z","response":".","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:15.683196898Z","response":"\u003c|tool_call_start|\u003e","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:15.683200273Z","response":"[","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:15.683228075Z","response":"g","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:15.68323136Z","response":"e","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:15.683254564Z","response":"t","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:15.683259742Z","response":"_","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:15.683282246Z","response":"s","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:15.683288074Z","response":"t","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:15.683383927Z","response":"o","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:15.683389305Z","response":"c","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:15.718935249Z","response":"k","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:15.727417016Z","response":"(","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:15.770058093Z","response":"s","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:15.770070201Z","response":"k","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:15.770235878Z","response":"u","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:15.770241547Z","response":"=\"E-","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:15.770267676Z","response":"5\")]","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:15.770274316Z","response":"","done":true,"done_reason":"stop","total_duration":106812096,"load_duration":6923081,"prompt_eval_count":402,"prompt_eval_duration":369442,"eval_count":22,"eval_duration":67293150}
    chunks: '97@38 97@38 100@38 95@38 123@38 95@39 95@39 94@39 95@39 95@39 95@39 95@39 95@39 95@39 95@69 95@81 95@118 95@118 95@118 99@118 99@118 260@118'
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
      - '838'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_stock\", \"description\": \"Count the units of a part that are in the warehouse.\", \"parameters\": {\"type\": \"object\", \"required\": [\"sku\"], \"properties\": {\"sku\": {\"type\": \"string\", \"description\": \"The part''s code, such as A-1\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nSay \"Let me check\" and, in that same reply, call the tool to count the stock of part E-5.<|im_end|>\n<|im_start|>assistant\n<|tool_call_start|>[get_stock(sku=\"E-5\")]<|tool_call_end|>\nLet me check.<|im_end|>\n<|im_start|>tool\n<|tool_response_start|>63 units of E-5 are in the annex<|tool_response_end|><|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Wed, 06 Jan 2027 06:42:15 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:42:15.834153585Z","response":"T","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:15.838004482Z","response":"h","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:15.838057461Z","response":"e","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:15.838183659Z","response":"r","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:15.838185942Z","response":"e","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:15.838230269Z","response":" ","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:15.838232973Z","response":"a","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:15.838261315Z","response":"r","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:15.838263859Z","response":"e","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:15.838286212Z","response":" 63","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:15.838288956Z","response":" ","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:15.838313733Z","response":"u","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:15.838316107Z","response":"n","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:15.838337799Z","response":"i","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:15.838340413Z","response":"t","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:15.838363778Z","response":"s","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:15.838366191Z","response":" ","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:15.838434243Z","response":"o","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:15.838470607Z","response":"f","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:15.838489235Z","response":" E-5.","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:15.838493802Z","response":"","done":true,"done_reason":"stop","total_duration":50585987,"load_duration":2272210,"prompt_eval_count":522,"prompt_eval_duration":19253382,"eval_count":21,"eval_duration":2490656}
    chunks: '95@63 95@63 95@63 95@63 95@63 95@63 95@63 95@63 95@63 97@63 95@63 95@63 95@63 95@63 95@73 95@73 95@73 95@73 95@74 99@74 260@74'
version: 1
