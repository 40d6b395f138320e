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
      - 'Wed, 06 Jan 2027 06:42:11 GMT'
      Content-Length:
      - '305'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:42:11.988216724Z","response":"{\"country\": \"Japan\", \"capital\": \"Tokyo\"}","done":true,"done_reason":"stop","total_duration":60636976,"load_duration":11078142,"prompt_eval_count":92,"prompt_eval_duration":777500,"eval_count":13,"eval_duration":2238211}'
    chunks: '305@85'
version: 1
