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
      - '577'
    body: '{"model":"stand-in","stream":false,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_current_weather\", \"description\": \"查询指定城市今天的天气。\", \"parameters\": {\"type\": \"object\", \"required\": [\"location\"], \"properties\": {\"location\": {\"type\": \"string\", \"description\": \"城市的全称，例如：北京市\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\n今天天津的天气怎么样？<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Wed, 06 Jan 2027 06:42:17 GMT'
      Content-Length:
      - '335'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:42:17.170768053Z","response":"\u003c|tool_call_start|\u003e[get_current_weather(location=\"天津市\")]","done":true,"done_reason":"stop","total_duration":118824086,"load_duration":23542752,"prompt_eval_count":347,"prompt_eval_duration":46851865,"eval_count":10,"eval_duration":5698234}'
    chunks: '335@145'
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
      - '809'
    body: '{"model":"stand-in","stream":false,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_current_weather\", \"description\": \"查询指定城市今天的天气。\", \"parameters\": {\"type\": \"object\", \"required\": [\"location\"], \"properties\": {\"location\": {\"type\": \"string\", \"description\": \"城市的全称，例如：北京市\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\n今天天津的天气怎么样？<|im_end|>\n<|im_start|>assistant\n<|tool_call_start|>[get_current_weather(location=\"天津市\")]<|tool_call_end|><|im_end|>\n<|im_start|>tool\n<|tool_response_start|>天津市：晴天，20-28°C，北风2级<|tool_response_end|><|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Wed, 06 Jan 2027 06:42:17 GMT'
      Content-Length:
      - '316'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:42:17.386721481Z","response":"今天天津是晴天，气温20-28°C，北风2级。","done":true,"done_reason":"stop","total_duration":153541965,"load_duration":29276378,"prompt_eval_count":490,"prompt_eval_duration":68128035,"eval_count":18,"eval_duration":40499054}'
    chunks: '316@202'
version: 1
