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
      - 'Sat, 02 Jan 2027 14:22:44 GMT'
      Content-Length:
      - '372'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:44.228969713Z","response":"\u003c|tool_call_start|\u003e[save_note(text=\"She said \\\"hi\\\"\\nC:\\\\temp\", record_ids=[9007199254740993])]","done":true,"done_reason":"stop","total_duration":13328600,"load_duration":1233179,"prompt_eval_count":359,"prompt_eval_duration":7308557,"eval_count":21,"eval_duration":3423051}'
    chunks: '372@15'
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
      - 'Sat, 02 Jan 2027 14:22:44 GMT'
      Content-Length:
      - '286'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:44.238326284Z","response":"The note''s reference is N-204.","done":true,"done_reason":"stop","total_duration":6268089,"load_duration":1530657,"prompt_eval_count":441,"prompt_eval_duration":1994294,"eval_count":8,"eval_duration":1253087}'
    chunks: '286@8'
version: 1
