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
      - '602'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"read_page\", \"description\": \"Read one page of the log.\", \"parameters\": {\"type\": \"object\", \"required\": [\"cursor\"], \"properties\": {\"cursor\": {\"type\": \"string\", \"description\": \"The cursor of the page to read\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nRead the log from the cursor \"start\", one page at a time, until you reach its last page.<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Wed, 06 Jan 2027 06:42:14 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:42:14.454104407Z","response":"\u003c|tool_call_start|\u003e","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:14.4702631Z","response":"[rea","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:14.490044268Z","response":"d_page","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:14.490570814Z","response":"(cur","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:14.490577584Z","response":"sor","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:14.490639767Z","response":"=\"st","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:14.490644244Z","response":"art","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:14.490673898Z","response":"\"","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:14.490678254Z","response":")","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:14.490710963Z","response":"]","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:14.490718044Z","response":"","done":true,"done_reason":"stop","total_duration":63178233,"load_duration":10743597,"prompt_eval_count":384,"prompt_eval_duration":5937881,"eval_count":11,"eval_duration":9454868}
    chunks: '123@55 96@70 100@90 98@90 97@90 99@90 97@90 96@90 95@90 95@90 260@91'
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
      - '811'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"read_page\", \"description\": \"Read one page of the log.\", \"parameters\": {\"type\": \"object\", \"required\": [\"cursor\"], \"properties\": {\"cursor\": {\"type\": \"string\", \"description\": \"The cursor of the page to read\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nRead the log from the cursor \"start\", one page at a time, until you reach its last page.<|im_end|>\n<|im_start|>assistant\n<|tool_call_start|>[read_page(cursor=\"start\")]<|tool_call_end|><|im_end|>\n<|im_start|>tool\n<|tool_response_start|>nothing here, the next cursor is q7<|tool_response_end|><|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Wed, 06 Jan 2027 06:42:14 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:42:14.619408924Z","response":"\u003c|tool_call_start|\u003e","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:14.630135871Z","response":"[","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:14.631070636Z","response":"r","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:14.658148013Z","response":"e","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:14.658173Z","response":"a","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:14.658282604Z","response":"d","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:14.658293139Z","response":"_","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:14.661879621Z","response":"p","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:14.672862791Z","response":"a","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:14.701983998Z","response":"g","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:14.702258057Z","response":"e","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:14.702339077Z","response":"(","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:14.702389943Z","response":"c","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:14.702530633Z","response":"u","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:14.702586126Z","response":"r","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:14.702684283Z","response":"s","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:14.702745915Z","response":"o","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:14.702788578Z","response":"r","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:14.702842739Z","response":"=\"q7","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:14.702882278Z","response":"\"","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:14.7029909Z","response":")","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:14.703032883Z","response":"]","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:14.703135536Z","response":"","done":true,"done_reason":"stop","total_duration":187415468,"load_duration":24493421,"prompt_eval_count":497,"prompt_eval_duration":43747062,"eval_count":23,"eval_duration":9306639}
    chunks: '123@120 95@137 95@137 95@161 92@161 95@161 95@161 95@161 95@173 95@205 95@205 95@205 95@205 95@205 95@205 95@206 95@206 95@206 99@206 96@206 93@206 95@206 262@206'
version: 1
