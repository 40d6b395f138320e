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
      - '622'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_stock\", \"description\": \"Count the units of a part that are in the warehouse.\", \"parameters\": {\"type\": \"object\", \"required\": [\"sku\"], \"properties\": {\"sku\": {\"type\": \"string\", \"description\": \"The part''s code, such as A-1\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nSay \"Let me check\" and, in that same reply, call the tool to count the stock of part E-5.<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:54 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.127510135Z","response":"Let","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.128224162Z","response":" me","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.128339648Z","response":" check","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.128423155Z","response":".\u003c|tool_call_start|\u003e[","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.128505339Z","response":"get_st","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.12904548Z","response":"ock(","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.129206572Z","response":"sku=\"","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.129210539Z","response":"E","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.129280811Z","response":"-5\"","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.129283957Z","response":")","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.129324703Z","response":"]","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.129424059Z","response":"","done":true,"done_reason":"stop","total_duration":7784087,"load_duration":3579373,"prompt_eval_count":267,"prompt_eval_duration":101611,"eval_count":12,"eval_duration":875069}
    chunks: '97@7 97@8 100@8 125@8 100@8 97@9 100@9 95@9 98@9 95@9 95@9 256@9'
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
      - '838'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_stock\", \"description\": \"Count the units of a part that are in the warehouse.\", \"parameters\": {\"type\": \"object\", \"required\": [\"sku\"], \"properties\": {\"sku\": {\"type\": \"string\", \"description\": \"The part''s code, such as A-1\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nSay \"Let me check\" and, in that same reply, call the tool to count the stock of part E-5.<|im_end|>\n<|im_start|>assistant\n<|tool_call_start|>[get_stock(sku=\"E-5\")]<|tool_call_end|>\nLet me check.<|im_end|>\n<|im_start|>tool\n<|tool_response_start|>63 units of E-5 are in the annex<|tool_response_end|><|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:54 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.136074323Z","response":"There","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.136080244Z","response":" are","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.137237271Z","response":" 63","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.137718191Z","response":" units","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.138212577Z","response":" of","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.138757888Z","response":" E","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.139476695Z","response":"-5","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.139481353Z","response":".","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.139785122Z","response":"","done":true,"done_reason":"stop","total_duration":7661698,"load_duration":1581632,"prompt_eval_count":326,"prompt_eval_duration":1144804,"eval_count":9,"eval_duration":3572507}
    chunks: '99@5 98@6 97@6 100@7 97@7 96@8 96@8 95@13 257@13'
    status:
      message: OK
      code: 200
version: 1
