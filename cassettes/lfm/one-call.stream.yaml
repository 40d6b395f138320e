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
      - '571'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_stock\", \"description\": \"Count the units of a part that are in the warehouse.\", \"parameters\": {\"type\": \"object\", \"required\": [\"sku\"], \"properties\": {\"sku\": {\"type\": \"string\", \"description\": \"The part''s code, such as A-1\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nHow many units of part B-7 are in stock?<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Wed, 06 Jan 2027 06:42:13 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:42:13.822400234Z","response":"\u003c|tool_call_start|\u003e","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:13.822409127Z","response":"[","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:13.822506923Z","response":"g","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:13.823097975Z","response":"e","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:13.82389153Z","response":"t","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:13.83231508Z","response":"_stock","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:13.846137166Z","response":"(sku","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:13.846378887Z","response":"=\"B-","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:13.846385657Z","response":"7\")]","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:13.846690041Z","response":"","done":true,"done_reason":"stop","total_duration":47089640,"load_duration":3934882,"prompt_eval_count":353,"prompt_eval_duration":439576,"eval_count":10,"eval_duration":19149035}
    chunks: '123@44 95@45 95@45 95@45 94@45 99@72 98@72 99@72 99@72 259@72'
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
      - '774'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_stock\", \"description\": \"Count the units of a part that are in the warehouse.\", \"parameters\": {\"type\": \"object\", \"required\": [\"sku\"], \"properties\": {\"sku\": {\"type\": \"string\", \"description\": \"The part''s code, such as A-1\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nHow many units of part B-7 are in stock?<|im_end|>\n<|im_start|>assistant\n<|tool_call_start|>[get_stock(sku=\"B-7\")]<|tool_call_end|><|im_end|>\n<|im_start|>tool\n<|tool_response_start|>42 units of B-7 are on shelf three<|tool_response_end|><|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Wed, 06 Jan 2027 06:42:13 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:42:13.948971882Z","response":"There","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:13.951369199Z","response":" are","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:13.958954639Z","response":" 42","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:13.967451268Z","response":" units","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:13.974497493Z","response":" ","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:13.98211493Z","response":"o","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:13.99079934Z","response":"f","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:13.991441297Z","response":" B-7","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:13.991467947Z","response":" in","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:13.991627886Z","response":" stock","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:13.991676098Z","response":".","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:13.991682738Z","response":"","done":true,"done_reason":"stop","total_duration":117521442,"load_duration":52124863,"prompt_eval_count":459,"prompt_eval_duration":1904061,"eval_count":12,"eval_duration":47610697}
    chunks: '99@79 98@94 97@94 100@98 95@106 94@118 94@120 98@120 97@120 100@121 95@121 262@121'
version: 1
