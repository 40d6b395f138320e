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
      - 'Sat, 02 Jan 2027 14:22:44 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.256210986Z","response":"\u003c|tool_call_start|\u003e[save_n","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.256215996Z","response":"ote","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.25626655Z","response":"(text","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.256270397Z","response":"=\"She","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.256293801Z","response":" said","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.256296667Z","response":" \\","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.256319119Z","response":"\"hi","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.256321874Z","response":"\\","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.256343615Z","response":"\"\\","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.25634648Z","response":"nC","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.25636787Z","response":":\\","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.256370665Z","response":"\\temp","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.256392155Z","response":"\", record","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.256395381Z","response":"_ids","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.256417042Z","response":"=[","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.256419717Z","response":"900719","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.256440826Z","response":"925474","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.256443532Z","response":"0993","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.256472185Z","response":"])","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.256475101Z","response":"]","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.256495329Z","response":"","done":true,"done_reason":"stop","total_duration":13229985,"load_duration":2249292,"prompt_eval_count":359,"prompt_eval_duration":117049,"eval_count":21,"eval_duration":1663181}
    chunks: '130@15 97@15 98@15 100@15 99@15 97@15 98@15 96@15 98@15 95@15 96@15 100@15 104@15 98@15 96@15 100@15 100@15 98@15 96@16 95@16 258@16'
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
      - 'Sat, 02 Jan 2027 14:22:44 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.266482651Z","response":"The note","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.267438682Z","response":"'","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.268038295Z","response":"s refere","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.268369204Z","response":"nce","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.268912131Z","response":" is N","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.269158973Z","response":"-204","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.269822927Z","response":".","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.270292125Z","response":"","done":true,"done_reason":"stop","total_duration":9273346,"load_duration":1953298,"prompt_eval_count":441,"prompt_eval_duration":2170044,"eval_count":8,"eval_duration":3105745}
    chunks: '102@7 95@8 102@8 97@9 99@9 98@9 95@10 257@10'
version: 1
