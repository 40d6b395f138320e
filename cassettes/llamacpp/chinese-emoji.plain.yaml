metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:46615'
      model: stand-in
      server: llama.cpp b1-3c585b3
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:46615/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:46615'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '157'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"请把“你好，世界 🌏”原样重复一遍，不要添加别的内容。"}],"stream":false}'
  response:
    headers:
      Keep-Alive:
      - 'timeout=5, max=100'
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '635'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"你好，世界 🌏"}}],"created":1798899534,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":53,"total_tokens":58,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-c5z391ksT6hxS2HFaXVebCK9yznFVr8i","timings":{"cache_n":0,"prompt_n":53,"prompt_ms":21.46,"prompt_per_token_ms":0.40490566037735853,"prompt_per_second":2469.7110904007454,"predicted_n":5,"predicted_ms":4.954,"predicted_per_token_ms":0.9907999999999999,"predicted_per_second":1009.2854259184497}}'
    chunks: '635@30'
    status:
      message: OK
      code: 200
version: 1
