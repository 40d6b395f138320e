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
      - '600'
    body: '{"model":"stand-in","stream":false,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_temperature\", \"description\": \"Get the current temperature in one city.\", \"parameters\": {\"type\": \"object\", \"required\": [\"city\"], \"properties\": {\"city\": {\"type\": \"string\", \"description\": \"The city''s name alone, in English\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nHow warm is it in Oslo and in Cairo? Look both up at the same time.<|im_end|>\n<|im_start|>assistant\n","raw":true}'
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
      - '352'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:44.576522761Z","response":"\u003c|tool_call_start|\u003e[get_temperature(city=\"Oslo\"), get_temperature(city=\"Cairo\")]","done":true,"done_reason":"stop","total_duration":13432555,"load_duration":1575241,"prompt_eval_count":260,"prompt_eval_duration":3105896,"eval_count":13,"eval_duration":7568094}'
    chunks: '352@15'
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
      - '936'
    body: '{"model":"stand-in","stream":false,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_temperature\", \"description\": \"Get the current temperature in one city.\", \"parameters\": {\"type\": \"object\", \"required\": [\"city\"], \"properties\": {\"city\": {\"type\": \"string\", \"description\": \"The city''s name alone, in English\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nHow warm is it in Oslo and in Cairo? Look both up at the same time.<|im_end|>\n<|im_start|>assistant\n<|tool_call_start|>[get_temperature(city=\"Oslo\"),get_temperature(city=\"Cairo\")]<|tool_call_end|><|im_end|>\n<|im_start|>tool\n<|tool_response_start|>14 degrees Celsius in Oslo<|tool_response_end|><|im_end|>\n<|im_start|>tool\n<|tool_response_start|>31 degrees Celsius in Cairo<|tool_response_end|><|im_end|>\n<|im_start|>assistant\n","raw":true}'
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
      - '298'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:44.587064291Z","response":"It is 14 degrees in Oslo and 31 in Cairo.","done":true,"done_reason":"stop","total_duration":7795077,"load_duration":1651552,"prompt_eval_count":398,"prompt_eval_duration":2828417,"eval_count":10,"eval_duration":2079632}'
    chunks: '298@9'
version: 1
