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
      - '576'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_current_weather\", \"description\": \"查询指定城市今天的天气。\", \"parameters\": {\"type\": \"object\", \"required\": [\"location\"], \"properties\": {\"location\": {\"type\": \"string\", \"description\": \"城市的全称，例如：北京市\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\n今天天津的天气怎么样？<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:54 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.254372816Z","response":"\u003c|tool_call_start|\u003e[get_cu","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.255183654Z","response":"rrent_","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.255784149Z","response":"weathe","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.256375536Z","response":"r(","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.257271484Z","response":"locati","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.257693905Z","response":"on","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.257699415Z","response":"=\"天津市","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.257738047Z","response":"\")","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.257741344Z","response":"]","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.257766771Z","response":"","done":true,"done_reason":"stop","total_duration":6389536,"load_duration":1770857,"prompt_eval_count":255,"prompt_eval_duration":199313,"eval_count":10,"eval_duration":2650503}
    chunks: '130@4 100@5 100@6 96@6 100@7 96@8 106@8 97@8 95@8 257@8'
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
      - '808'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_current_weather\", \"description\": \"查询指定城市今天的天气。\", \"parameters\": {\"type\": \"object\", \"required\": [\"location\"], \"properties\": {\"location\": {\"type\": \"string\", \"description\": \"城市的全称，例如：北京市\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\n今天天津的天气怎么样？<|im_end|>\n<|im_start|>assistant\n<|tool_call_start|>[get_current_weather(location=\"天津市\")]<|tool_call_end|><|im_end|>\n<|im_start|>tool\n<|tool_response_start|>天津市：晴天，20-28°C，北风2级<|tool_response_end|><|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:54 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.264262466Z","response":"今天天津是晴","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.26512973Z","response":"天","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.265609558Z","response":"，气温20","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.266136435Z","response":"-","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.266627795Z","response":"28","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.26753289Z","response":"°","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.267537709Z","response":"C","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.267862247Z","response":"，北风2级","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.267866825Z","response":"。","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.267916067Z","response":"","done":true,"done_reason":"stop","total_duration":7637723,"load_duration":1646033,"prompt_eval_count":329,"prompt_eval_duration":1354267,"eval_count":10,"eval_duration":3152100}
    chunks: '112@5 96@6 105@6 95@7 96@7 95@8 95@9 107@9 97@9 258@9'
    status:
      message: OK
      code: 200
version: 1
