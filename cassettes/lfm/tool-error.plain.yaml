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
      - 'Wed, 06 Jan 2027 06:42:18 GMT'
      Content-Length:
      - '315'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:42:18.994049374Z","response":"\u003c|tool_call_start|\u003e[get_stock(sku=\"H-1\")]","done":true,"done_reason":"stop","total_duration":182361131,"load_duration":54804683,"prompt_eval_count":393,"prompt_eval_duration":26218304,"eval_count":18,"eval_duration":10274039}'
    chunks: '315@226'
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
      - 'Wed, 06 Jan 2027 06:42:19 GMT'
      Content-Length:
      - '317'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:42:19.170934793Z","response":"\u003c|tool_call_start|\u003e[get_stock(sku=\"H-100\")]","done":true,"done_reason":"stop","total_duration":119898991,"load_duration":19803933,"prompt_eval_count":529,"prompt_eval_duration":23154022,"eval_count":24,"eval_duration":34647365}'
    chunks: '317@159'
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
      - 'Wed, 06 Jan 2027 06:42:19 GMT'
      Content-Length:
      - '306'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:42:19.438510306Z","response":"H-1 is now H-100, and 55 units are in stock.","done":true,"done_reason":"stop","total_duration":180473604,"load_duration":40022745,"prompt_eval_count":639,"prompt_eval_duration":27602220,"eval_count":34,"eval_duration":36173913}'
    chunks: '306@258'
version: 1
