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
      - '602'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"read_page\", \"description\": \"Read one page of the log.\", \"parameters\": {\"type\": \"object\", \"required\": [\"cursor\"], \"properties\": {\"cursor\": {\"type\": \"string\", \"description\": \"The cursor of the page to read\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nRead the log from the cursor \"start\", one page at a time, until you reach its last page.<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:54 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.039841171Z","response":"\u003c|tool_call_start|\u003e[read_page(","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.040668991Z","response":"cursor","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.041527639Z","response":"=\"start","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.041532318Z","response":"\")","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.04178468Z","response":"]","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.04178966Z","response":"","done":true,"done_reason":"stop","total_duration":5258186,"load_duration":2003291,"prompt_eval_count":259,"prompt_eval_duration":153196,"eval_count":6,"eval_duration":1482515}
    chunks: '134@5 100@6 102@6 97@6 94@7 255@7'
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
      - '811'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"read_page\", \"description\": \"Read one page of the log.\", \"parameters\": {\"type\": \"object\", \"required\": [\"cursor\"], \"properties\": {\"cursor\": {\"type\": \"string\", \"description\": \"The cursor of the page to read\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nRead the log from the cursor \"start\", one page at a time, until you reach its last page.<|im_end|>\n<|im_start|>assistant\n<|tool_call_start|>[read_page(cursor=\"start\")]<|tool_call_end|><|im_end|>\n<|im_start|>tool\n<|tool_response_start|>nothing here, the next cursor is q7<|tool_response_end|><|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:54 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.051990132Z","response":"\u003c|tool_call_start|\u003e[read_page","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.052933198Z","response":"(cursor=","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.053123013Z","response":"\"q7","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.053575821Z","response":"\")","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.05366036Z","response":"]","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.05376172Z","response":"","done":true,"done_reason":"stop","total_duration":9254140,"load_duration":3816507,"prompt_eval_count":317,"prompt_eval_duration":1092536,"eval_count":6,"eval_duration":534882}
    chunks: '133@9 102@10 98@10 97@11 94@11 255@11'
    status:
      message: OK
      code: 200
version: 1
