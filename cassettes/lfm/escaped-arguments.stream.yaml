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
      - '753'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"save_note\", \"description\": \"Save a note and attach it to records.\", \"parameters\": {\"type\": \"object\", \"required\": [\"text\", \"record_ids\"], \"properties\": {\"text\": {\"type\": \"string\", \"description\": \"The note, with its line breaks\"}, \"record_ids\": {\"type\": \"array\", \"items\": {\"type\": \"integer\"}}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nShe said \"hi\"\nC:\\temp\n\nSave the two lines above, exactly as written, as one note on record 9007199254740993. Then give me its reference.<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:53 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.561334612Z","response":"\u003c|tool_call_start|\u003e[save_n","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.563956471Z","response":"ote","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.563965739Z","response":"(text","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.564453141Z","response":"=\"She","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.566208619Z","response":" said","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.566414314Z","response":" \\","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.566819954Z","response":"\"hi","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.566911876Z","response":"\\","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.567055795Z","response":"\"\\","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.567520586Z","response":"nC","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.56758676Z","response":":\\","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.567730569Z","response":"\\temp","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.567734797Z","response":"\", record","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.568200749Z","response":"_ids","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.568219084Z","response":"=[","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.568295356Z","response":"900719","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.56830773Z","response":"925474","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.568370036Z","response":"0993","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.568373353Z","response":"])","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.568392298Z","response":"]","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.568396195Z","response":"","done":true,"done_reason":"stop","total_duration":10070519,"load_duration":1627598,"prompt_eval_count":359,"prompt_eval_duration":154269,"eval_count":21,"eval_duration":4848137}
    chunks: '130@5 97@7 99@7 100@7 99@9 97@9 98@10 96@10 98@10 96@10 96@11 100@11 104@11 98@11 96@11 100@11 99@11 98@11 96@11 95@12 258@12'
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
      - '1009'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"save_note\", \"description\": \"Save a note and attach it to records.\", \"parameters\": {\"type\": \"object\", \"required\": [\"text\", \"record_ids\"], \"properties\": {\"text\": {\"type\": \"string\", \"description\": \"The note, with its line breaks\"}, \"record_ids\": {\"type\": \"array\", \"items\": {\"type\": \"integer\"}}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nShe said \"hi\"\nC:\\temp\n\nSave the two lines above, exactly as written, as one note on record 9007199254740993. Then give me its reference.<|im_end|>\n<|im_start|>assistant\n<|tool_call_start|>[save_note(record_ids=[9007199254740993],text=\"She said \\\"hi\\\"\\nC:\\\\temp\")]<|tool_call_end|><|im_end|>\n<|im_start|>tool\n<|tool_response_start|>the note was saved as N-204<|tool_response_end|><|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:53 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.575940043Z","response":"The note","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.575957866Z","response":"'","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.57682531Z","response":"s refere","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.577762776Z","response":"nce","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.578121267Z","response":" is N","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.578145122Z","response":"-204","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.578674313Z","response":".","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.579139654Z","response":"","done":true,"done_reason":"stop","total_duration":8047791,"load_duration":1976061,"prompt_eval_count":441,"prompt_eval_duration":1703681,"eval_count":8,"eval_duration":3253993}
    chunks: '102@6 95@6 101@7 97@8 99@8 98@8 95@9 257@9'
    status:
      message: OK
      code: 200
version: 1
