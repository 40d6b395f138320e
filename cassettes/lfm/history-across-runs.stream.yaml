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
      - '585'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_stock\", \"description\": \"Count the units of a part that are in the warehouse.\", \"parameters\": {\"type\": \"object\", \"required\": [\"sku\"], \"properties\": {\"sku\": {\"type\": \"string\", \"description\": \"The part''s code, such as A-1\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nLook up part L-6 and tell me only the number of units.<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Wed, 06 Jan 2027 06:42:22 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:42:22.010581367Z","response":"\u003c|tool_call_start|\u003e","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:22.0108249Z","response":"[","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:22.010888035Z","response":"g","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:22.010926191Z","response":"e","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:22.011021414Z","response":"t","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:22.011059971Z","response":"_","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:22.01109279Z","response":"s","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:22.011135093Z","response":"t","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:22.011167301Z","response":"o","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:22.011208923Z","response":"c","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:22.01124005Z","response":"k","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:22.011288993Z","response":"(","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:22.011342302Z","response":"s","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:22.011384385Z","response":"k","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:22.011415952Z","response":"u","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:22.011458776Z","response":"=\"L-","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:22.011859344Z","response":"6\")]","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:22.012166973Z","response":"","done":true,"done_reason":"stop","total_duration":55940057,"load_duration":10855980,"prompt_eval_count":364,"prompt_eval_duration":427378,"eval_count":18,"eval_duration":1774131}
    chunks: '123@87 93@87 95@87 95@87 95@87 95@87 94@87 95@87 95@87 95@87 94@87 95@87 95@88 95@88 95@88 99@88 99@88 259@107'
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
      - '794'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_stock\", \"description\": \"Count the units of a part that are in the warehouse.\", \"parameters\": {\"type\": \"object\", \"required\": [\"sku\"], \"properties\": {\"sku\": {\"type\": \"string\", \"description\": \"The part''s code, such as A-1\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nLook up part L-6 and tell me only the number of units.<|im_end|>\n<|im_start|>assistant\n<|tool_call_start|>[get_stock(sku=\"L-6\")]<|tool_call_end|><|im_end|>\n<|im_start|>tool\n<|tool_response_start|>73 units of L-6 are in the Juniper aisle<|tool_response_end|><|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Wed, 06 Jan 2027 06:42:22 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:42:22.151035171Z","response":"7","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:22.167181726Z","response":"3","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:22.167762031Z","response":"","done":true,"done_reason":"stop","total_duration":111848116,"load_duration":34602025,"prompt_eval_count":474,"prompt_eval_duration":2109528,"eval_count":3,"eval_duration":664112}
    chunks: '95@130 95@135 259@135'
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
      - '914'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_stock\", \"description\": \"Count the units of a part that are in the warehouse.\", \"parameters\": {\"type\": \"object\", \"required\": [\"sku\"], \"properties\": {\"sku\": {\"type\": \"string\", \"description\": \"The part''s code, such as A-1\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nLook up part L-6 and tell me only the number of units.<|im_end|>\n<|im_start|>assistant\n<|tool_call_start|>[get_stock(sku=\"L-6\")]<|tool_call_end|><|im_end|>\n<|im_start|>tool\n<|tool_response_start|>73 units of L-6 are in the Juniper aisle<|tool_response_end|><|im_end|>\n<|im_start|>assistant\n73<|im_end|>\n<|im_start|>user\nWithout looking it up again, which aisle was that in?<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Wed, 06 Jan 2027 06:42:22 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:42:22.275226371Z","response":"I","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:22.275271138Z","response":"t","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:22.308747028Z","response":" ","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:22.308766297Z","response":"w","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:22.308922109Z","response":"a","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:22.308924563Z","response":"s","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:22.308945714Z","response":" ","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:22.308948028Z","response":"i","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:22.308968609Z","response":"n","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:22.308971072Z","response":" ","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:22.308991523Z","response":"t","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:22.308993656Z","response":"h","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:22.309013676Z","response":"e","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:22.30901621Z","response":" Junipe","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:22.33389788Z","response":"r","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:22.33416596Z","response":" aisle","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:22.334208643Z","response":".","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:22.334278898Z","response":"","done":true,"done_reason":"stop","total_duration":123865730,"load_duration":39965914,"prompt_eval_count":527,"prompt_eval_duration":22655408,"eval_count":18,"eval_duration":11261003}
    chunks: '95@92 95@92 95@131 95@132 95@132 95@132 95@132 95@132 95@132 95@132 95@132 95@132 95@132 100@132 94@155 99@156 95@156 263@156'
version: 1
