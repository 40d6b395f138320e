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
      - '754'
    body: '{"model":"stand-in","stream":false,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"save_note\", \"description\": \"Save a note and attach it to records.\", \"parameters\": {\"type\": \"object\", \"required\": [\"text\", \"record_ids\"], \"properties\": {\"text\": {\"type\": \"string\", \"description\": \"The note, with its line breaks\"}, \"record_ids\": {\"type\": \"array\", \"items\": {\"type\": \"integer\"}}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nShe said \"hi\"\nC:\\temp\n\nSave the two lines above, exactly as written, as one note on record 9007199254740993. Then give me its reference.<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Wed, 06 Jan 2027 06:42:11 GMT'
      Content-Length:
      - '375'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:42:11.315334318Z","response":"\u003c|tool_call_start|\u003e[save_note(text=\"She said \\\"hi\\\"\\nC:\\\\temp\", record_ids=[9007199254740993])]","done":true,"done_reason":"stop","total_duration":127894883,"load_duration":34953780,"prompt_eval_count":510,"prompt_eval_duration":43235589,"eval_count":22,"eval_duration":2420359}'
    chunks: '375@145'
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
      - '1010'
    body: '{"model":"stand-in","stream":false,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"save_note\", \"description\": \"Save a note and attach it to records.\", \"parameters\": {\"type\": \"object\", \"required\": [\"text\", \"record_ids\"], \"properties\": {\"text\": {\"type\": \"string\", \"description\": \"The note, with its line breaks\"}, \"record_ids\": {\"type\": \"array\", \"items\": {\"type\": \"integer\"}}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nShe said \"hi\"\nC:\\temp\n\nSave the two lines above, exactly as written, as one note on record 9007199254740993. Then give me its reference.<|im_end|>\n<|im_start|>assistant\n<|tool_call_start|>[save_note(record_ids=[9007199254740993],text=\"She said \\\"hi\\\"\\nC:\\\\temp\")]<|tool_call_end|><|im_end|>\n<|im_start|>tool\n<|tool_response_start|>the note was saved as N-204<|tool_response_end|><|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Wed, 06 Jan 2027 06:42:11 GMT'
      Content-Length:
      - '291'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:42:11.484460037Z","response":"The note''s reference is N-204.","done":true,"done_reason":"stop","total_duration":110108250,"load_duration":3826740,"prompt_eval_count":666,"prompt_eval_duration":62370744,"eval_count":15,"eval_duration":22985542}'
    chunks: '291@134'
version: 1
