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
      - '608'
    body: '{"model":"stand-in","stream":false,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_stock\", \"description\": \"Count the units of a part that are in the warehouse.\", \"parameters\": {\"type\": \"object\", \"required\": [\"sku\"], \"properties\": {\"sku\": {\"type\": \"string\", \"description\": \"The part''s code, such as A-1\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nFind the stock of part H-1. If the tool reports an error, follow its advice.<|im_end|>\n<|im_start|>assistant\n","raw":true}'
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
      - '309'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:44.985333965Z","response":"\u003c|tool_call_start|\u003e[get_stock(sku=\"H-1\")]","done":true,"done_reason":"stop","total_duration":7794918,"load_duration":2040812,"prompt_eval_count":267,"prompt_eval_duration":3579944,"eval_count":6,"eval_duration":1160683}'
    chunks: '309@9'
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
      - '842'
    body: '{"model":"stand-in","stream":false,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_stock\", \"description\": \"Count the units of a part that are in the warehouse.\", \"parameters\": {\"type\": \"object\", \"required\": [\"sku\"], \"properties\": {\"sku\": {\"type\": \"string\", \"description\": \"The part''s code, such as A-1\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nFind the stock of part H-1. If the tool reports an error, follow its advice.<|im_end|>\n<|im_start|>assistant\n<|tool_call_start|>[get_stock(sku=\"H-1\")]<|tool_call_end|><|im_end|>\n<|im_start|>tool\n<|tool_response_start|>H-1 has been renamed, so call this tool again with the code H-100<|tool_response_end|><|im_end|>\n<|im_start|>assistant\n","raw":true}'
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
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:44.993734406Z","response":"\u003c|tool_call_start|\u003e[get_stock(sku=\"H-100\")]","done":true,"done_reason":"stop","total_duration":5658587,"load_duration":1572415,"prompt_eval_count":354,"prompt_eval_duration":2045421,"eval_count":6,"eval_duration":688578}'
    chunks: '310@7'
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
      - '1050'
    body: '{"model":"stand-in","stream":false,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_stock\", \"description\": \"Count the units of a part that are in the warehouse.\", \"parameters\": {\"type\": \"object\", \"required\": [\"sku\"], \"properties\": {\"sku\": {\"type\": \"string\", \"description\": \"The part''s code, such as A-1\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nFind the stock of part H-1. If the tool reports an error, follow its advice.<|im_end|>\n<|im_start|>assistant\n<|tool_call_start|>[get_stock(sku=\"H-1\")]<|tool_call_end|><|im_end|>\n<|im_start|>tool\n<|tool_response_start|>H-1 has been renamed, so call this tool again with the code H-100<|tool_response_end|><|im_end|>\n<|im_start|>assistant\n<|tool_call_start|>[get_stock(sku=\"H-100\")]<|tool_call_end|><|im_end|>\n<|im_start|>tool\n<|tool_response_start|>55 units of H-100 are in the basement<|tool_response_end|><|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Sat, 02 Jan 2027 14:22:45 GMT'
      Content-Length:
      - '301'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:45.003648291Z","response":"H-1 is now H-100, and 55 units are in stock.","done":true,"done_reason":"stop","total_duration":7390420,"load_duration":1976060,"prompt_eval_count":408,"prompt_eval_duration":1296278,"eval_count":10,"eval_duration":2749149}'
    chunks: '301@10'
version: 1
