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
      - '378'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Good morning, I hope you are well."}],"tools":[{"type":"function","function":{"name":"log_message","description":"Write the user''s message to the log.","parameters":{"type":"object","properties":{"message":{"type":"string","description":"The message"}},"required":["message"]}}}],"tool_choice":"required","stream":false}'
  response:
    headers:
      Keep-Alive:
      - 'timeout=5, max=100'
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '803'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"Good morning! I am well, thank you.","tool_calls":[{"type":"function","function":{"name":"log_message","arguments":"{\"message\":\"Good morning\"}"},"id":"SCFtpCwCqQBskZJV9vc2m46xhD9tZ6OE"}]}}],"created":1798899536,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":18,"prompt_tokens":240,"total_tokens":258,"prompt_tokens_details":{"cached_tokens":74}},"id":"chatcmpl-2TxqSqav82XZtbQIbZJiOnMW9QeiBGXq","timings":{"cache_n":74,"prompt_n":166,"prompt_ms":2.244,"prompt_per_token_ms":0.013518072289156628,"prompt_per_second":73975.04456327985,"predicted_n":18,"predicted_ms":30.996,"predicted_per_token_ms":1.722,"predicted_per_second":580.720092915215}}'
    chunks: '803@37'
    status:
      message: OK
      code: 200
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
      - '684'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Good morning, I hope you are well."},{"role":"assistant","content":"Good morning! I am well, thank you.","tool_calls":[{"id":"SCFtpCwCqQBskZJV9vc2m46xhD9tZ6OE","type":"function","function":{"name":"log_message","arguments":"{\"message\":\"Good morning\"}"}}]},{"role":"tool","tool_call_id":"SCFtpCwCqQBskZJV9vc2m46xhD9tZ6OE","content":"the message is now in the log"}],"tools":[{"type":"function","function":{"name":"log_message","description":"Write the user''s message to the log.","parameters":{"type":"object","properties":{"message":{"type":"string","description":"The message"}},"required":["message"]}}}],"stream":false}'
  response:
    headers:
      Keep-Alive:
      - 'timeout=5, max=100'
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '648'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Good morning! I have logged your message."}}],"created":1798899536,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":305,"total_tokens":312,"prompt_tokens_details":{"cached_tokens":240}},"id":"chatcmpl-2h2PnN4t5w58GTO45hsjN0poibiOH5fV","timings":{"cache_n":240,"prompt_n":65,"prompt_ms":1.417,"prompt_per_token_ms":0.0218,"prompt_per_second":45871.55963302752,"predicted_n":7,"predicted_ms":1.544,"predicted_per_token_ms":0.22057142857142858,"predicted_per_second":4533.678756476684}}'
    chunks: '648@11'
    status:
      message: OK
      code: 200
version: 1
