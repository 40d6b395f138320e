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
      - '586'
    body: '{"model":"stand-in","stream":false,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_stock\", \"description\": \"Count the units of a part that are in the warehouse.\", \"parameters\": {\"type\": \"object\", \"required\": [\"sku\"], \"properties\": {\"sku\": {\"type\": \"string\", \"description\": \"The part''s code, such as A-1\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nLook up part L-6 and tell me only the number of units.<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Sat, 02 Jan 2027 14:22:44 GMT'
      Content-Length:
      - '310'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:44.288064918Z","response":"\u003c|tool_call_start|\u003e[get_stock(sku=\"L-6\")]","done":true,"done_reason":"stop","total_duration":12783088,"load_duration":1530235,"prompt_eval_count":248,"prompt_eval_duration":2660782,"eval_count":6,"eval_duration":7699447}'
    chunks: '310@14'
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
      - '795'
    body: '{"model":"stand-in","stream":false,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_stock\", \"description\": \"Count the units of a part that are in the warehouse.\", \"parameters\": {\"type\": \"object\", \"required\": [\"sku\"], \"properties\": {\"sku\": {\"type\": \"string\", \"description\": \"The part''s code, such as A-1\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nLook up part L-6 and tell me only the number of units.<|im_end|>\n<|im_start|>assistant\n<|tool_call_start|>[get_stock(sku=\"L-6\")]<|tool_call_end|><|im_end|>\n<|im_start|>tool\n<|tool_response_start|>73 units of L-6 are in the Juniper aisle<|tool_response_end|><|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Sat, 02 Jan 2027 14:22:44 GMT'
      Content-Length:
      - '257'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:44.295366681Z","response":"73","done":true,"done_reason":"stop","total_duration":4576620,"load_duration":1605095,"prompt_eval_count":303,"prompt_eval_duration":1413727,"eval_count":2,"eval_duration":295263}'
    chunks: '257@6'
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
      - '915'
    body: '{"model":"stand-in","stream":false,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_stock\", \"description\": \"Count the units of a part that are in the warehouse.\", \"parameters\": {\"type\": \"object\", \"required\": [\"sku\"], \"properties\": {\"sku\": {\"type\": \"string\", \"description\": \"The part''s code, such as A-1\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nLook up part L-6 and tell me only the number of units.<|im_end|>\n<|im_start|>assistant\n<|tool_call_start|>[get_stock(sku=\"L-6\")]<|tool_call_end|><|im_end|>\n<|im_start|>tool\n<|tool_response_start|>73 units of L-6 are in the Juniper aisle<|tool_response_end|><|im_end|>\n<|im_start|>assistant\n73<|im_end|>\n<|im_start|>user\nWithout looking it up again, which aisle was that in?<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Sat, 02 Jan 2027 14:22:44 GMT'
      Content-Length:
      - '283'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:44.302666462Z","response":"It was in the Juniper aisle.","done":true,"done_reason":"stop","total_duration":5106182,"load_duration":1354997,"prompt_eval_count":342,"prompt_eval_duration":992028,"eval_count":9,"eval_duration":1532239}'
    chunks: '283@7'
version: 1
