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
      - '585'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_stock\", \"description\": \"Count the units of a part that are in the warehouse.\", \"parameters\": {\"type\": \"object\", \"required\": [\"sku\"], \"properties\": {\"sku\": {\"type\": \"string\", \"description\": \"The part''s code, such as A-1\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nLook up part L-6 and tell me only the number of units.<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:53 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.618938103Z","response":"\u003c|tool_call_start|\u003e[get_stock(sku=","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.618943463Z","response":"\"L","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.619842927Z","response":"-6","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.619853788Z","response":"\")","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.620140344Z","response":"]","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.620145855Z","response":"","done":true,"done_reason":"stop","total_duration":6060319,"load_duration":1615516,"prompt_eval_count":248,"prompt_eval_duration":155321,"eval_count":6,"eval_duration":450473}
    chunks: '138@6 97@7 96@7 97@7 95@7 255@7'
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
      - '794'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_stock\", \"description\": \"Count the units of a part that are in the warehouse.\", \"parameters\": {\"type\": \"object\", \"required\": [\"sku\"], \"properties\": {\"sku\": {\"type\": \"string\", \"description\": \"The part''s code, such as A-1\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nLook up part L-6 and tell me only the number of units.<|im_end|>\n<|im_start|>assistant\n<|tool_call_start|>[get_stock(sku=\"L-6\")]<|tool_call_end|><|im_end|>\n<|im_start|>tool\n<|tool_response_start|>73 units of L-6 are in the Juniper aisle<|tool_response_end|><|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:53 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.63144795Z","response":"73","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.632359537Z","response":"","done":true,"done_reason":"stop","total_duration":6688395,"load_duration":1507783,"prompt_eval_count":303,"prompt_eval_duration":1414990,"eval_count":2,"eval_duration":965769}
    chunks: '95@7 256@8'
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
      - '914'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_stock\", \"description\": \"Count the units of a part that are in the warehouse.\", \"parameters\": {\"type\": \"object\", \"required\": [\"sku\"], \"properties\": {\"sku\": {\"type\": \"string\", \"description\": \"The part''s code, such as A-1\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nLook up part L-6 and tell me only the number of units.<|im_end|>\n<|im_start|>assistant\n<|tool_call_start|>[get_stock(sku=\"L-6\")]<|tool_call_end|><|im_end|>\n<|im_start|>tool\n<|tool_response_start|>73 units of L-6 are in the Juniper aisle<|tool_response_end|><|im_end|>\n<|im_start|>assistant\n73<|im_end|>\n<|im_start|>user\nWithout looking it up again, which aisle was that in?<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:53 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.638567673Z","response":"It","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.638572251Z","response":" was","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.63861983Z","response":" in","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.638623237Z","response":" the","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.63864664Z","response":" Junipe","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.638649686Z","response":"r","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.638671287Z","response":" aisle","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.638674062Z","response":".","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.638698027Z","response":"","done":true,"done_reason":"stop","total_duration":4172914,"load_duration":1514656,"prompt_eval_count":342,"prompt_eval_duration":832039,"eval_count":9,"eval_duration":723706}
    chunks: '96@6 98@6 96@6 98@6 100@6 95@6 100@6 95@6 255@6'
    status:
      message: OK
      code: 200
version: 1
