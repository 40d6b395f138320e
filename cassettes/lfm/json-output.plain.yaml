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
      - '281'
    body: '{"model":"stand-in","stream":false,"format":"json","options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>user\nGive the capital of Japan as a JSON object with the keys \"country\" and \"capital\".<|im_end|>\n<|im_start|>assistant\n","raw":true}'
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
      - '304'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:44.345008714Z","response":"{\"country\": \"Japan\", \"capital\": \"Tokyo\"}","done":true,"done_reason":"stop","total_duration":10066371,"load_duration":1357231,"prompt_eval_count":61,"prompt_eval_duration":566932,"eval_count":14,"eval_duration":1869560}'
    chunks: '304@12'
version: 1
