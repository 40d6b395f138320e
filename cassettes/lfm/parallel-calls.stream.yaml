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
      - '599'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_temperature\", \"description\": \"Get the current temperature in one city.\", \"parameters\": {\"type\": \"object\", \"required\": [\"city\"], \"properties\": {\"city\": {\"type\": \"string\", \"description\": \"The city''s name alone, in English\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nHow warm is it in Oslo and in Cairo? Look both up at the same time.<|im_end|>\n<|im_start|>assistant\n","raw":true}'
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
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.596250554Z","response":"\u003c|tool_call_start|\u003e[get_te","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.596922432Z","response":"mperat","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.597085678Z","response":"ure","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.597105034Z","response":"(city","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.597185455Z","response":"=\"Oslo","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.59727882Z","response":"\"),","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.597339183Z","response":" get_te","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.597342639Z","response":"mperature","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.597532675Z","response":"(city=","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.598163366Z","response":"\"Cairo","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.598196909Z","response":"\")","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.598246662Z","response":"]","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.598275817Z","response":"","done":true,"done_reason":"stop","total_duration":6073764,"load_duration":1932740,"prompt_eval_count":260,"prompt_eval_duration":101440,"eval_count":13,"eval_duration":989924}
    chunks: '130@6 100@7 97@7 99@7 101@7 97@7 101@7 103@8 100@8 101@8 97@8 95@8 256@8'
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
      - '935'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_temperature\", \"description\": \"Get the current temperature in one city.\", \"parameters\": {\"type\": \"object\", \"required\": [\"city\"], \"properties\": {\"city\": {\"type\": \"string\", \"description\": \"The city''s name alone, in English\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nHow warm is it in Oslo and in Cairo? Look both up at the same time.<|im_end|>\n<|im_start|>assistant\n<|tool_call_start|>[get_temperature(city=\"Oslo\"),get_temperature(city=\"Cairo\")]<|tool_call_end|><|im_end|>\n<|im_start|>tool\n<|tool_response_start|>14 degrees Celsius in Oslo<|tool_response_end|><|im_end|>\n<|im_start|>tool\n<|tool_response_start|>31 degrees Celsius in Cairo<|tool_response_end|><|im_end|>\n<|im_start|>assistant\n","raw":true}'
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
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.613484167Z","response":"It is","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.613507851Z","response":" 14","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.614113736Z","response":" degree","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.614122292Z","response":"s in","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.620516146Z","response":" Oslo","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.620531835Z","response":" and","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.620573162Z","response":" 31","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.620576148Z","response":" in Cairo","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.620600724Z","response":".","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.620604581Z","response":"","done":true,"done_reason":"stop","total_duration":19758441,"load_duration":1869050,"prompt_eval_count":398,"prompt_eval_duration":7154879,"eval_count":10,"eval_duration":8072767}
    chunks: '99@15 97@15 101@15 98@15 99@21 98@21 97@21 103@21 95@21 259@21'
version: 1
