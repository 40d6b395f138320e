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
      - 'Wed, 06 Jan 2027 06:42:21 GMT'
      Content-Length:
      - '314'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:42:21.482768963Z","response":"\u003c|tool_call_start|\u003e[get_stock(sku=\"L-6\")]","done":true,"done_reason":"stop","total_duration":218595872,"load_duration":66964713,"prompt_eval_count":364,"prompt_eval_duration":43941437,"eval_count":18,"eval_duration":2152343}'
    chunks: '314@233'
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
      - 'Wed, 06 Jan 2027 06:42:21 GMT'
      Content-Length:
      - '261'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:42:21.587024039Z","response":"73","done":true,"done_reason":"stop","total_duration":58606906,"load_duration":22248730,"prompt_eval_count":474,"prompt_eval_duration":1857832,"eval_count":3,"eval_duration":33422986}'
    chunks: '261@86'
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
      - 'Wed, 06 Jan 2027 06:42:21 GMT'
      Content-Length:
      - '291'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:42:21.807295021Z","response":"It was in the Juniper aisle.","done":true,"done_reason":"stop","total_duration":174899616,"load_duration":12249209,"prompt_eval_count":527,"prompt_eval_duration":29575264,"eval_count":18,"eval_duration":105169743}'
    chunks: '291@220'
version: 1
