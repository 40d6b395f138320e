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
      - '623'
    body: '{"model":"stand-in","stream":false,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_stock\", \"description\": \"Count the units of a part that are in the warehouse.\", \"parameters\": {\"type\": \"object\", \"required\": [\"sku\"], \"properties\": {\"sku\": {\"type\": \"string\", \"description\": \"The part''s code, such as A-1\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nSay \"Let me check\" and, in that same reply, call the tool to count the stock of part E-5.<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Wed, 06 Jan 2027 06:42:15 GMT'
      Content-Length:
      - '328'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:42:15.477662888Z","response":"Let me check.\u003c|tool_call_start|\u003e[get_stock(sku=\"E-5\")]","done":true,"done_reason":"stop","total_duration":118329769,"load_duration":18958671,"prompt_eval_count":402,"prompt_eval_duration":35139257,"eval_count":22,"eval_duration":15246080}'
    chunks: '328@127'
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
      - '839'
    body: '{"model":"stand-in","stream":false,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_stock\", \"description\": \"Count the units of a part that are in the warehouse.\", \"parameters\": {\"type\": \"object\", \"required\": [\"sku\"], \"properties\": {\"sku\": {\"type\": \"string\", \"description\": \"The part''s code, such as A-1\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nSay \"Let me check\" and, in that same reply, call the tool to count the stock of part E-5.<|im_end|>\n<|im_start|>assistant\n<|tool_call_start|>[get_stock(sku=\"E-5\")]<|tool_call_end|>\nLet me check.<|im_end|>\n<|im_start|>tool\n<|tool_response_start|>63 units of E-5 are in the annex<|tool_response_end|><|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Wed, 06 Jan 2027 06:42:15 GMT'
      Content-Length:
      - '286'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:42:15.578604599Z","response":"There are 63 units of E-5.","done":true,"done_reason":"stop","total_duration":75820374,"load_duration":11538628,"prompt_eval_count":522,"prompt_eval_duration":14824522,"eval_count":21,"eval_duration":2355875}'
    chunks: '286@92'
version: 1
