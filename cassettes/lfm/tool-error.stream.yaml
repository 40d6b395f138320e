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
      - '607'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_stock\", \"description\": \"Count the units of a part that are in the warehouse.\", \"parameters\": {\"type\": \"object\", \"required\": [\"sku\"], \"properties\": {\"sku\": {\"type\": \"string\", \"description\": \"The part''s code, such as A-1\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nFind the stock of part H-1. If the tool reports an error, follow its advice.<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:54 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.334821679Z","response":"\u003c|tool_call_start|\u003e[get_stock(sku","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.335609494Z","response":"=\"H","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.335716555Z","response":"-1\"","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.335794571Z","response":")","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.335906851Z","response":"]","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.336020815Z","response":"","done":true,"done_reason":"stop","total_duration":5024619,"load_duration":1918001,"prompt_eval_count":267,"prompt_eval_duration":226324,"eval_count":6,"eval_duration":631152}
    chunks: '137@6 98@7 98@7 95@7 95@7 255@7'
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
      - '841'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_stock\", \"description\": \"Count the units of a part that are in the warehouse.\", \"parameters\": {\"type\": \"object\", \"required\": [\"sku\"], \"properties\": {\"sku\": {\"type\": \"string\", \"description\": \"The part''s code, such as A-1\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nFind the stock of part H-1. If the tool reports an error, follow its advice.<|im_end|>\n<|im_start|>assistant\n<|tool_call_start|>[get_stock(sku=\"H-1\")]<|tool_call_end|><|im_end|>\n<|im_start|>tool\n<|tool_response_start|>H-1 has been renamed, so call this tool again with the code H-100<|tool_response_end|><|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:54 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.344796188Z","response":"\u003c|tool_call_start|\u003e[get_stock(sku=\"","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.346660559Z","response":"H-","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.347441842Z","response":"100","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.347447182Z","response":"\")","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.347921941Z","response":"]","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.347927953Z","response":"","done":true,"done_reason":"stop","total_duration":8765856,"load_duration":1724750,"prompt_eval_count":354,"prompt_eval_duration":2224826,"eval_count":6,"eval_duration":644766}
    chunks: '140@9 96@9 97@10 97@10 95@14 256@14'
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
      - '1049'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_stock\", \"description\": \"Count the units of a part that are in the warehouse.\", \"parameters\": {\"type\": \"object\", \"required\": [\"sku\"], \"properties\": {\"sku\": {\"type\": \"string\", \"description\": \"The part''s code, such as A-1\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nFind the stock of part H-1. If the tool reports an error, follow its advice.<|im_end|>\n<|im_start|>assistant\n<|tool_call_start|>[get_stock(sku=\"H-1\")]<|tool_call_end|><|im_end|>\n<|im_start|>tool\n<|tool_response_start|>H-1 has been renamed, so call this tool again with the code H-100<|tool_response_end|><|im_end|>\n<|im_start|>assistant\n<|tool_call_start|>[get_stock(sku=\"H-100\")]<|tool_call_end|><|im_end|>\n<|im_start|>tool\n<|tool_response_start|>55 units of H-100 are in the basement<|tool_response_end|><|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:54 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.358749478Z","response":"H","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.359632261Z","response":"-1","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.360140052Z","response":" is now","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.36061994Z","response":" H","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.361188956Z","response":"-100","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.362022256Z","response":", and 55","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.362318982Z","response":" units are","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.362411966Z","response":" in stock","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.362832874Z","response":".","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.362837904Z","response":"","done":true,"done_reason":"stop","total_duration":8610584,"load_duration":1706796,"prompt_eval_count":408,"prompt_eval_duration":1511621,"eval_count":10,"eval_duration":3212967}
    chunks: '95@6 96@7 101@7 95@8 98@8 102@9 104@9 103@10 95@10 258@10'
    status:
      message: OK
      code: 200
version: 1
