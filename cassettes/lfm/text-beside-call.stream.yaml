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
      - 'Sat, 02 Jan 2027 14:22:44 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.809272732Z","response":"Let","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.810123055Z","response":" me","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.810371009Z","response":" check","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.810933662Z","response":".\u003c|tool_call_start|\u003e[","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.811408402Z","response":"get_st","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.811994188Z","response":"ock(","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.812517238Z","response":"sku=\"","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.812980886Z","response":"E","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.813454253Z","response":"-5\"","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.813772589Z","response":")","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.814180382Z","response":"]","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.814582446Z","response":"","done":true,"done_reason":"stop","total_duration":8439714,"load_duration":1514195,"prompt_eval_count":267,"prompt_eval_duration":171983,"eval_count":12,"eval_duration":4182712}
    chunks: '97@5 97@6 100@6 125@6 100@7 98@7 100@8 95@8 98@9 95@9 95@9 257@10'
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
      - 'Sat, 02 Jan 2027 14:22:44 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.821733036Z","response":"There","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.822853535Z","response":" are","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.822859696Z","response":" 63","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.823537225Z","response":" units","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.824427362Z","response":" of","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.824432211Z","response":" E","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.824489788Z","response":"-5","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.824493666Z","response":".","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.824522991Z","response":"","done":true,"done_reason":"stop","total_duration":7485227,"load_duration":1588725,"prompt_eval_count":326,"prompt_eval_duration":1491713,"eval_count":9,"eval_duration":3217866}
    chunks: '99@6 98@7 97@7 100@8 97@9 96@9 96@9 95@9 257@9'
version: 1
