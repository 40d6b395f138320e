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
      - 'Wed, 06 Jan 2027 06:42:23 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:42:23.831045525Z","response":"\u003c|tool_call_start|\u003e","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:23.840991367Z","response":"[","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:23.869938714Z","response":"g","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:23.870518139Z","response":"e","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:23.870524708Z","response":"t","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:23.870557958Z","response":"_tempe","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:23.870560532Z","response":"rature","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:23.870583086Z","response":"(cit","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:23.870586671Z","response":"y=\"O","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:23.870608343Z","response":"slo","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:23.870610847Z","response":"\"),","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:23.870644557Z","response":" get_te","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:23.870646791Z","response":"mperat","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:23.870668213Z","response":"ure","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:23.870670887Z","response":"(","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:23.870692879Z","response":"c","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:23.870695133Z","response":"i","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:23.870717446Z","response":"t","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:23.870720441Z","response":"y=\"C","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:23.870737516Z","response":"airo","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:23.870770005Z","response":"\")]","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:23.870790074Z","response":"","done":true,"done_reason":"stop","total_duration":75086889,"load_duration":18776019,"prompt_eval_count":383,"prompt_eval_duration":382541,"eval_count":22,"eval_duration":12540615}
    chunks: '123@111 95@111 95@147 95@147 95@147 100@147 100@147 98@147 99@147 97@147 98@147 101@147 100@147 97@147 95@147 95@147 95@147 95@147 99@147 98@147 98@147 260@147'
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
      - 'Wed, 06 Jan 2027 06:42:24 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:42:24.198108183Z","response":"I","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:24.266434724Z","response":"t","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:24.266454603Z","response":" ","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:24.266540762Z","response":"i","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:24.266544558Z","response":"s","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:24.266571488Z","response":" 14","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:24.266575985Z","response":" degree","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:24.266604127Z","response":"s","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:24.26661318Z","response":" ","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:24.266641252Z","response":"i","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:24.266647151Z","response":"n","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:24.266674031Z","response":" Oslo","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:24.266677947Z","response":" ","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:24.266704977Z","response":"a","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:24.266708803Z","response":"n","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:24.266735523Z","response":"d","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:24.266739428Z","response":" 31","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:24.266762994Z","response":" ","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:24.266773609Z","response":"i","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:24.295814025Z","response":"n","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:24.321981003Z","response":" Cairo","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:24.334646223Z","response":".","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:24.33506631Z","response":"","done":true,"done_reason":"stop","total_duration":273050473,"load_duration":44501188,"prompt_eval_count":600,"prompt_eval_duration":74340565,"eval_count":23,"eval_duration":126980657}
    chunks: '95@243 95@318 95@318 95@318 95@319 97@319 101@319 95@319 94@319 95@319 95@319 99@319 95@319 95@319 95@319 95@319 97@319 95@319 95@319 95@368 100@368 95@384 263@384'
version: 1
