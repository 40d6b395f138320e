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
      - '753'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"save_note\", \"description\": \"Save a note and attach it to records.\", \"parameters\": {\"type\": \"object\", \"required\": [\"text\", \"record_ids\"], \"properties\": {\"text\": {\"type\": \"string\", \"description\": \"The note, with its line breaks\"}, \"record_ids\": {\"type\": \"array\", \"items\": {\"type\": \"integer\"}}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nShe said \"hi\"\nC:\\temp\n\nSave the two lines above, exactly as written, as one note on record 9007199254740993. Then give me its reference.<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Wed, 06 Jan 2027 06:42:11 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:42:11.653105871Z","response":"\u003c|tool_call_start|\u003e","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:11.653190788Z","response":"[sav","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:11.65333988Z","response":"e_note","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:11.653343335Z","response":"(tex","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:11.653372108Z","response":"t=\"S","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:11.653375473Z","response":"h","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:11.653402383Z","response":"e","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:11.653405598Z","response":" said","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:11.653430996Z","response":" \\\"hi","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:11.692048373Z","response":"\\\"\\n","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:11.692058669Z","response":"C:\\\\","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:11.692135714Z","response":"temp","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:11.692139259Z","response":"\"","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:11.692163605Z","response":",","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:11.692166449Z","response":" record","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:11.692188793Z","response":"_ids","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:11.692191507Z","response":"=[90","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:11.692211847Z","response":"071992","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:11.692214161Z","response":"547409","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:11.692231066Z","response":"93])","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:11.692233249Z","response":"]","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:11.692252248Z","response":"","done":true,"done_reason":"stop","total_duration":103169656,"load_duration":13248921,"prompt_eval_count":510,"prompt_eval_duration":4716808,"eval_count":22,"eval_duration":49159348}
    chunks: '123@102 98@102 99@102 98@102 99@102 95@102 95@102 99@102 101@102 101@130 100@131 98@131 96@131 95@131 101@131 98@131 98@131 100@131 100@131 98@131 95@131 262@131'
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
      - '1009'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"save_note\", \"description\": \"Save a note and attach it to records.\", \"parameters\": {\"type\": \"object\", \"required\": [\"text\", \"record_ids\"], \"properties\": {\"text\": {\"type\": \"string\", \"description\": \"The note, with its line breaks\"}, \"record_ids\": {\"type\": \"array\", \"items\": {\"type\": \"integer\"}}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nShe said \"hi\"\nC:\\temp\n\nSave the two lines above, exactly as written, as one note on record 9007199254740993. Then give me its reference.<|im_end|>\n<|im_start|>assistant\n<|tool_call_start|>[save_note(record_ids=[9007199254740993],text=\"She said \\\"hi\\\"\\nC:\\\\temp\")]<|tool_call_end|><|im_end|>\n<|im_start|>tool\n<|tool_response_start|>the note was saved as N-204<|tool_response_end|><|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Wed, 06 Jan 2027 06:42:11 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:42:11.765392302Z","response":"T","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:11.774444149Z","response":"h","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:11.780593566Z","response":"e","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:11.795275495Z","response":" note","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:11.79555335Z","response":"'","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:11.795642302Z","response":"s","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:11.79621022Z","response":" refere","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:11.797889886Z","response":"nce","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:11.807741548Z","response":" ","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:11.823415337Z","response":"i","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:11.823423609Z","response":"s","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:11.823488847Z","response":" N-20","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:11.823491601Z","response":"4","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:11.823514485Z","response":".","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:11.823523338Z","response":"","done":true,"done_reason":"stop","total_duration":95596135,"load_duration":14798553,"prompt_eval_count":666,"prompt_eval_duration":20817485,"eval_count":15,"eval_duration":26902475}
    chunks: '95@49 95@61 95@67 99@78 94@78 95@78 100@78 97@82 95@91 95@112 95@113 99@113 95@113 95@113 262@113'
version: 1
