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
      - '607'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_stock\", \"description\": \"Count the units of a part that are in the warehouse.\", \"parameters\": {\"type\": \"object\", \"required\": [\"sku\"], \"properties\": {\"sku\": {\"type\": \"string\", \"description\": \"The part''s code, such as A-1\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nFind the stock of part H-1. If the tool reports an error, follow its advice.<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:22:45 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:22:45.015840854Z","response":"\u003c|tool_call_start|\u003e[get_stock(sku","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:45.015845973Z","response":"=\"H","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:45.015897861Z","response":"-1\"","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:45.015901077Z","response":")","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:45.015928748Z","response":"]","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:45.015932535Z","response":"","done":true,"done_reason":"stop","total_duration":2872780,"load_duration":1283484,"prompt_eval_count":267,"prompt_eval_duration":138038,"eval_count":6,"eval_duration":376906}
    chunks: '137@5 98@5 98@5 95@5 95@5 255@5'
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
      - '841'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_stock\", \"description\": \"Count the units of a part that are in the warehouse.\", \"parameters\": {\"type\": \"object\", \"required\": [\"sku\"], \"properties\": {\"sku\": {\"type\": \"string\", \"description\": \"The part''s code, such as A-1\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nFind the stock of part H-1. If the tool reports an error, follow its advice.<|im_end|>\n<|im_start|>assistant\n<|tool_call_start|>[get_stock(sku=\"H-1\")]<|tool_call_end|><|im_end|>\n<|im_start|>tool\n<|tool_response_start|>H-1 has been renamed, so call this tool again with the code H-100<|tool_response_end|><|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:22:45 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:22:45.023324879Z","response":"\u003c|tool_call_start|\u003e[get_stock(sku=\"","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:45.023329578Z","response":"H-","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:45.023378409Z","response":"100","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:45.023381605Z","response":"\")","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:45.023408125Z","response":"]","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:45.023411942Z","response":"","done":true,"done_reason":"stop","total_duration":4796642,"load_duration":1481144,"prompt_eval_count":354,"prompt_eval_duration":1673294,"eval_count":6,"eval_duration":455714}
    chunks: '140@6 96@6 97@6 97@6 95@6 256@7'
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
      - '1049'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_stock\", \"description\": \"Count the units of a part that are in the warehouse.\", \"parameters\": {\"type\": \"object\", \"required\": [\"sku\"], \"properties\": {\"sku\": {\"type\": \"string\", \"description\": \"The part''s code, such as A-1\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nFind the stock of part H-1. If the tool reports an error, follow its advice.<|im_end|>\n<|im_start|>assistant\n<|tool_call_start|>[get_stock(sku=\"H-1\")]<|tool_call_end|><|im_end|>\n<|im_start|>tool\n<|tool_response_start|>H-1 has been renamed, so call this tool again with the code H-100<|tool_response_end|><|im_end|>\n<|im_start|>assistant\n<|tool_call_start|>[get_stock(sku=\"H-100\")]<|tool_call_end|><|im_end|>\n<|im_start|>tool\n<|tool_response_start|>55 units of H-100 are in the basement<|tool_response_end|><|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:22:45 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:22:45.030691424Z","response":"H","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:45.0327719Z","response":"-1","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:45.032964891Z","response":" is now","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:45.033504973Z","response":" H","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:45.03365844Z","response":"-100","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:45.033700369Z","response":", and 55","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:45.033704336Z","response":" units are","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:45.033730144Z","response":" in stock","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:45.034188623Z","response":".","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:45.034236513Z","response":"","done":true,"done_reason":"stop","total_duration":8075994,"load_duration":1290928,"prompt_eval_count":408,"prompt_eval_duration":1153160,"eval_count":10,"eval_duration":766007}
    chunks: '95@7 94@8 101@8 96@8 97@9 102@9 104@9 103@9 95@9 257@9'
version: 1
