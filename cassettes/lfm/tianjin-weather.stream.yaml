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
      - '576'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_current_weather\", \"description\": \"查询指定城市今天的天气。\", \"parameters\": {\"type\": \"object\", \"required\": [\"location\"], \"properties\": {\"location\": {\"type\": \"string\", \"description\": \"城市的全称，例如：北京市\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\n今天天津的天气怎么样？<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:22:44 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.937364504Z","response":"\u003c|tool_call_start|\u003e[get_cu","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.939959223Z","response":"rrent_","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.939965866Z","response":"weathe","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.940472865Z","response":"r(","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.940477785Z","response":"locati","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.940655948Z","response":"on","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.940661759Z","response":"=\"天津市","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.940706182Z","response":"\")","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.940711081Z","response":"]","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.94141008Z","response":"","done":true,"done_reason":"stop","total_duration":7416028,"load_duration":1601359,"prompt_eval_count":255,"prompt_eval_duration":195376,"eval_count":10,"eval_duration":4399622}
    chunks: '130@6 100@7 100@7 96@8 100@8 96@8 106@8 97@8 95@8 256@11'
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
      - '808'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_current_weather\", \"description\": \"查询指定城市今天的天气。\", \"parameters\": {\"type\": \"object\", \"required\": [\"location\"], \"properties\": {\"location\": {\"type\": \"string\", \"description\": \"城市的全称，例如：北京市\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\n今天天津的天气怎么样？<|im_end|>\n<|im_start|>assistant\n<|tool_call_start|>[get_current_weather(location=\"天津市\")]<|tool_call_end|><|im_end|>\n<|im_start|>tool\n<|tool_response_start|>天津市：晴天，20-28°C，北风2级<|tool_response_end|><|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:22:44 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.950229807Z","response":"今天天津是晴","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.950234395Z","response":"天","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.950945507Z","response":"，气温20","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.951013615Z","response":"-","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.951017351Z","response":"28","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.951047478Z","response":"°","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.951050393Z","response":"C","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.951084958Z","response":"，北风2级","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.951088034Z","response":"。","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.951113221Z","response":"","done":true,"done_reason":"stop","total_duration":5163349,"load_duration":1262665,"prompt_eval_count":329,"prompt_eval_duration":1264859,"eval_count":10,"eval_duration":763830}
    chunks: '112@6 97@6 105@6 95@7 96@7 96@7 95@7 107@7 97@7 257@7'
version: 1
