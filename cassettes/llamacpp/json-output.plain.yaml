metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-06'
      host: '127.0.0.1:45687'
      model: stand-in
      server: llama.cpp b1-3c585b3
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:45687/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:45687'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '203'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Give the capital of Japan as a JSON object with the keys \"country\" and \"capital\"."}],"response_format":{"type":"json_object"},"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Keep-Alive:
      - 'timeout=5, max=100'
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '663'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\"country\": \"Japan\", \"capital\": \"Tokyo\"}"}}],"created":1799217763,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":78,"total_tokens":91,"prompt_tokens_details":{"cached_tokens":2}},"id":"chatcmpl-aDtHYm6TJ6iXzZUD3QOkIA4PUIq62TNk","timings":{"cache_n":2,"prompt_n":76,"prompt_ms":1.38,"prompt_per_token_ms":0.018157894736842106,"prompt_per_second":55072.46376811595,"predicted_n":13,"predicted_ms":19.538,"predicted_per_token_ms":1.502923076923077,"predicted_per_second":665.3700481113727}}'
    chunks: '663@78'
version: 1
