metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:45211'
      model: stand-in
      server: llama.cpp b1-3c585b3
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:45211/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:45211'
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
      - '817'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"Good morning! I am well, thank you.","tool_calls":[{"type":"function","function":{"name":"log_message","arguments":"{\"message\":\"Good morning\"}"},"id":"i8SBTFTSnBUdrutbqxd9Q7ab7xlELf4c"}]}}],"created":1798899766,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":18,"prompt_tokens":240,"total_tokens":258,"prompt_tokens_details":{"cached_tokens":74}},"id":"chatcmpl-C1d809IIUsxHSIjWrWTqFHryO8AeCjLZ","timings":{"cache_n":74,"prompt_n":166,"prompt_ms":2.327,"prompt_per_token_ms":0.014018072289156627,"prompt_per_second":71336.48474430598,"predicted_n":18,"predicted_ms":18.767,"predicted_per_token_ms":1.0426111111111112,"predicted_per_second":959.1303884478074}}'
    chunks: '817@24'
- request:
    method: POST
    uri: http://127.0.0.1:45211/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:45211'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '684'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Good morning, I hope you are well."},{"role":"assistant","content":"Good morning! I am well, thank you.","tool_calls":[{"id":"i8SBTFTSnBUdrutbqxd9Q7ab7xlELf4c","type":"function","function":{"name":"log_message","arguments":"{\"message\":\"Good morning\"}"}}]},{"role":"tool","tool_call_id":"i8SBTFTSnBUdrutbqxd9Q7ab7xlELf4c","content":"the message is now in the log"}],"tools":[{"type":"function","function":{"name":"log_message","description":"Write the user''s message to the log.","parameters":{"type":"object","properties":{"message":{"type":"string","description":"The message"}},"required":["message"]}}}],"stream":false}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Good morning! I have logged your message."}}],"created":1798899766,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":305,"total_tokens":312,"prompt_tokens_details":{"cached_tokens":240}},"id":"chatcmpl-Xv7jf5Sk2gwmOMmLFumi3i04VVZwODFH","timings":{"cache_n":240,"prompt_n":65,"prompt_ms":1.299,"prompt_per_token_ms":0.019984615384615382,"prompt_per_second":50038.491147036184,"predicted_n":7,"predicted_ms":1.567,"predicted_per_token_ms":0.22385714285714284,"predicted_per_second":4467.134652201659}}'
    chunks: '663@8'
version: 1
