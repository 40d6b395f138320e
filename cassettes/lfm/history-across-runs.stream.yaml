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
      - 'Sat, 02 Jan 2027 14:22:44 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.312918159Z","response":"\u003c|tool_call_start|\u003e[get_stock(sku=","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.312922888Z","response":"\"L","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.313723047Z","response":"-6","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.314057964Z","response":"\")","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.31430702Z","response":"]","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.314348267Z","response":"","done":true,"done_reason":"stop","total_duration":6442264,"load_duration":1662272,"prompt_eval_count":248,"prompt_eval_duration":143618,"eval_count":6,"eval_duration":447949}
    chunks: '138@6 97@7 96@7 97@7 94@7 255@8'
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
      - 'Sat, 02 Jan 2027 14:22:44 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.320195217Z","response":"73","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.321071017Z","response":"","done":true,"done_reason":"stop","total_duration":4453581,"load_duration":1554471,"prompt_eval_count":303,"prompt_eval_duration":1166505,"eval_count":2,"eval_duration":939780}
    chunks: '96@5 256@6'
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
      - 'Sat, 02 Jan 2027 14:22:44 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.326572049Z","response":"It","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.328056328Z","response":" was","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.328362231Z","response":" in","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.328643958Z","response":" the","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.328701456Z","response":" Junipe","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.32906125Z","response":"r","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.329121383Z","response":" aisle","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.329178489Z","response":".","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.329591212Z","response":"","done":true,"done_reason":"stop","total_duration":6481007,"load_duration":1619884,"prompt_eval_count":342,"prompt_eval_duration":833931,"eval_count":9,"eval_duration":1524765}
    chunks: '96@5 98@6 97@6 98@7 101@7 94@7 100@7 95@7 256@8'
version: 1
