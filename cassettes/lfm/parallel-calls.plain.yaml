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
      - 'Wed, 06 Jan 2027 06:42:23 GMT'
      Content-Length:
      - '355'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:42:23.322284761Z","response":"\u003c|tool_call_start|\u003e[get_temperature(city=\"Oslo\"), get_temperature(city=\"Cairo\")]","done":true,"done_reason":"stop","total_duration":134842571,"load_duration":15472133,"prompt_eval_count":383,"prompt_eval_duration":3038665,"eval_count":22,"eval_duration":55898896}'
    chunks: '355@163'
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
      - 'Wed, 06 Jan 2027 06:42:23 GMT'
      Content-Length:
      - '303'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:42:23.550108284Z","response":"It is 14 degrees in Oslo and 31 in Cairo.","done":true,"done_reason":"stop","total_duration":159020510,"load_duration":23337475,"prompt_eval_count":600,"prompt_eval_duration":31426767,"eval_count":23,"eval_duration":38951074}'
    chunks: '303@215'
version: 1
