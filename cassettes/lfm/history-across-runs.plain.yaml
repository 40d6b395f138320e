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
      - '586'
    body: '{"model":"stand-in","stream":false,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_stock\", \"description\": \"Count the units of a part that are in the warehouse.\", \"parameters\": {\"type\": \"object\", \"required\": [\"sku\"], \"properties\": {\"sku\": {\"type\": \"string\", \"description\": \"The part''s code, such as A-1\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nLook up part L-6 and tell me only the number of units.<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Sat, 02 Jan 2027 14:18:53 GMT'
      Content-Length:
      - '308'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:18:53.590543219Z","response":"\u003c|tool_call_start|\u003e[get_stock(sku=\"L-6\")]","done":true,"done_reason":"stop","total_duration":6553933,"load_duration":1871675,"prompt_eval_count":248,"prompt_eval_duration":2862661,"eval_count":6,"eval_duration":858278}'
    chunks: '308@8'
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
      - '795'
    body: '{"model":"stand-in","stream":false,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_stock\", \"description\": \"Count the units of a part that are in the warehouse.\", \"parameters\": {\"type\": \"object\", \"required\": [\"sku\"], \"properties\": {\"sku\": {\"type\": \"string\", \"description\": \"The part''s code, such as A-1\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nLook up part L-6 and tell me only the number of units.<|im_end|>\n<|im_start|>assistant\n<|tool_call_start|>[get_stock(sku=\"L-6\")]<|tool_call_end|><|im_end|>\n<|im_start|>tool\n<|tool_response_start|>73 units of L-6 are in the Juniper aisle<|tool_response_end|><|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Sat, 02 Jan 2027 14:18:53 GMT'
      Content-Length:
      - '257'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:18:53.600041857Z","response":"73","done":true,"done_reason":"stop","total_duration":6895033,"load_duration":3494585,"prompt_eval_count":303,"prompt_eval_duration":1450175,"eval_count":2,"eval_duration":475040}'
    chunks: '257@8'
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
      - '915'
    body: '{"model":"stand-in","stream":false,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_stock\", \"description\": \"Count the units of a part that are in the warehouse.\", \"parameters\": {\"type\": \"object\", \"required\": [\"sku\"], \"properties\": {\"sku\": {\"type\": \"string\", \"description\": \"The part''s code, such as A-1\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nLook up part L-6 and tell me only the number of units.<|im_end|>\n<|im_start|>assistant\n<|tool_call_start|>[get_stock(sku=\"L-6\")]<|tool_call_end|><|im_end|>\n<|im_start|>tool\n<|tool_response_start|>73 units of L-6 are in the Juniper aisle<|tool_response_end|><|im_end|>\n<|im_start|>assistant\n73<|im_end|>\n<|im_start|>user\nWithout looking it up again, which aisle was that in?<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Sat, 02 Jan 2027 14:18:53 GMT'
      Content-Length:
      - '283'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:18:53.608239879Z","response":"It was in the Juniper aisle.","done":true,"done_reason":"stop","total_duration":4917458,"load_duration":1909966,"prompt_eval_count":342,"prompt_eval_duration":876331,"eval_count":9,"eval_duration":1065385}'
    chunks: '283@7'
    status:
      message: OK
      code: 200
version: 1
