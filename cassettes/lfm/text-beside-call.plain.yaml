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
      - '623'
    body: '{"model":"stand-in","stream":false,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_stock\", \"description\": \"Count the units of a part that are in the warehouse.\", \"parameters\": {\"type\": \"object\", \"required\": [\"sku\"], \"properties\": {\"sku\": {\"type\": \"string\", \"description\": \"The part''s code, such as A-1\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nSay \"Let me check\" and, in that same reply, call the tool to count the stock of part E-5.<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Sat, 02 Jan 2027 14:18:54 GMT'
      Content-Length:
      - '324'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:18:54.108343643Z","response":"Let me check.\u003c|tool_call_start|\u003e[get_stock(sku=\"E-5\")]","done":true,"done_reason":"stop","total_duration":11693808,"load_duration":3763798,"prompt_eval_count":267,"prompt_eval_duration":3932434,"eval_count":12,"eval_duration":2457452}'
    chunks: '324@14'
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
      - '839'
    body: '{"model":"stand-in","stream":false,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_stock\", \"description\": \"Count the units of a part that are in the warehouse.\", \"parameters\": {\"type\": \"object\", \"required\": [\"sku\"], \"properties\": {\"sku\": {\"type\": \"string\", \"description\": \"The part''s code, such as A-1\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nSay \"Let me check\" and, in that same reply, call the tool to count the stock of part E-5.<|im_end|>\n<|im_start|>assistant\n<|tool_call_start|>[get_stock(sku=\"E-5\")]<|tool_call_end|>\nLet me check.<|im_end|>\n<|im_start|>tool\n<|tool_response_start|>63 units of E-5 are in the annex<|tool_response_end|><|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Sat, 02 Jan 2027 14:18:54 GMT'
      Content-Length:
      - '282'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:18:54.116516989Z","response":"There are 63 units of E-5.","done":true,"done_reason":"stop","total_duration":5373553,"load_duration":1423346,"prompt_eval_count":326,"prompt_eval_duration":1193776,"eval_count":9,"eval_duration":1574910}'
    chunks: '282@7'
    status:
      message: OK
      code: 200
version: 1
