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
      - 'Sat, 02 Jan 2027 14:22:44 GMT'
      Content-Length:
      - '331'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:44.918722585Z","response":"\u003c|tool_call_start|\u003e[get_current_weather(location=\"天津市\")]","done":true,"done_reason":"stop","total_duration":7696693,"load_duration":2013771,"prompt_eval_count":255,"prompt_eval_duration":3015797,"eval_count":10,"eval_duration":1405161}'
    chunks: '331@9'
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
      - 'Sat, 02 Jan 2027 14:22:44 GMT'
      Content-Length:
      - '311'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:44.928797752Z","response":"今天天津是晴天，气温20-28°C，北风2级。","done":true,"done_reason":"stop","total_duration":7264404,"load_duration":1598304,"prompt_eval_count":329,"prompt_eval_duration":1546416,"eval_count":10,"eval_duration":1935461}'
    chunks: '311@9'
version: 1
