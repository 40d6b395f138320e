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
      - '566'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_stock\", \"description\": \"Count the units of a part that are in the warehouse.\", \"parameters\": {\"type\": \"object\", \"required\": [\"sku\"], \"properties\": {\"sku\": {\"type\": \"string\", \"description\": \"The part''s code, such as A-1\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nWhich planet is closest to the Sun?<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Wed, 06 Jan 2027 06:42:20 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:42:20.756023695Z","response":"Mercur","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:20.756036634Z","response":"y","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:20.756199757Z","response":" ","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:20.756203873Z","response":"i","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:20.756233718Z","response":"s","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:20.756238425Z","response":" closes","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:20.75626837Z","response":"t","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:20.756272936Z","response":" to","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:20.756305425Z","response":" ","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:20.756309621Z","response":"t","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:20.756338725Z","response":"h","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:20.756342901Z","response":"e","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:20.780486549Z","response":" Sun","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:20.780503905Z","response":".","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:20.780736763Z","response":"","done":true,"done_reason":"stop","total_duration":86528554,"load_duration":24506701,"prompt_eval_count":351,"prompt_eval_duration":458394,"eval_count":15,"eval_duration":2329221}
    chunks: '100@83 95@84 95@84 95@84 95@84 101@84 94@84 97@84 95@84 95@84 95@84 95@84 98@103 95@103 259@103'
version: 1
