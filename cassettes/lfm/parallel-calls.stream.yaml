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
      - '599'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_temperature\", \"description\": \"Get the current temperature in one city.\", \"parameters\": {\"type\": \"object\", \"required\": [\"city\"], \"properties\": {\"city\": {\"type\": \"string\", \"description\": \"The city''s name alone, in English\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nHow warm is it in Oslo and in Cairo? Look both up at the same time.<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:53 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.909143509Z","response":"\u003c|tool_call_start|\u003e[get_te","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.909942946Z","response":"mperat","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.911304285Z","response":"ure","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.911621159Z","response":"(city","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.911922793Z","response":"=\"Oslo","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.912232003Z","response":"\"),","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.912547844Z","response":" get_te","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.912986205Z","response":"mperature","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.912991174Z","response":"(city=","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.913269936Z","response":"\"Cairo","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.913274204Z","response":"\")","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.913334677Z","response":"]","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.913338905Z","response":"","done":true,"done_reason":"stop","total_duration":7712363,"load_duration":2074565,"prompt_eval_count":260,"prompt_eval_duration":159810,"eval_count":13,"eval_duration":1984446}
    chunks: '130@5 100@7 97@7 99@7 101@7 98@8 101@8 103@8 100@9 101@9 97@9 95@9 257@9'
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
      - '935'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_temperature\", \"description\": \"Get the current temperature in one city.\", \"parameters\": {\"type\": \"object\", \"required\": [\"city\"], \"properties\": {\"city\": {\"type\": \"string\", \"description\": \"The city''s name alone, in English\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nHow warm is it in Oslo and in Cairo? Look both up at the same time.<|im_end|>\n<|im_start|>assistant\n<|tool_call_start|>[get_temperature(city=\"Oslo\"),get_temperature(city=\"Cairo\")]<|tool_call_end|><|im_end|>\n<|im_start|>tool\n<|tool_response_start|>14 degrees Celsius in Oslo<|tool_response_end|><|im_end|>\n<|im_start|>tool\n<|tool_response_start|>31 degrees Celsius in Cairo<|tool_response_end|><|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:53 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.924119905Z","response":"It is","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.924125034Z","response":" 14","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.929032043Z","response":" degree","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.929603133Z","response":"s in","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.930089413Z","response":" Oslo","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.930559524Z","response":" and","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.931028372Z","response":" 31","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.931503892Z","response":" in Cairo","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.932046418Z","response":".","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.932539191Z","response":"","done":true,"done_reason":"stop","total_duration":16134855,"load_duration":3635428,"prompt_eval_count":398,"prompt_eval_duration":2688043,"eval_count":10,"eval_duration":8601016}
    chunks: '99@13 97@13 101@14 98@15 99@15 98@16 97@16 103@16 95@17 259@17'
    status:
      message: OK
      code: 200
version: 1
