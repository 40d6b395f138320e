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
      - '819'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"Good morning! I am well, thank you.","tool_calls":[{"type":"function","function":{"name":"log_message","arguments":"{\"message\":\"Good morning\"}"},"id":"qHtKLHw8yLF95YmiH4IXgKuRmPIH2mXD"}]}}],"created":1799217790,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":54,"prompt_tokens":346,"total_tokens":400,"prompt_tokens_details":{"cached_tokens":87}},"id":"chatcmpl-H9ivD5L7saVVCyU9VgdBA6Y3Gb3KxPgY","timings":{"cache_n":87,"prompt_n":259,"prompt_ms":35.095,"prompt_per_token_ms":0.1355019305019305,"prompt_per_second":7379.9686565037755,"predicted_n":54,"predicted_ms":140.466,"predicted_per_token_ms":2.6012222222222223,"predicted_per_second":384.43466746401265}}'
    chunks: '819@279'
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
      - '684'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Good morning, I hope you are well."},{"role":"assistant","content":"Good morning! I am well, thank you.","tool_calls":[{"id":"qHtKLHw8yLF95YmiH4IXgKuRmPIH2mXD","type":"function","function":{"name":"log_message","arguments":"{\"message\":\"Good morning\"}"}}]},{"role":"tool","tool_call_id":"qHtKLHw8yLF95YmiH4IXgKuRmPIH2mXD","content":"the message is now in the log"}],"tools":[{"type":"function","function":{"name":"log_message","description":"Write the user''s message to the log.","parameters":{"type":"object","properties":{"message":{"type":"string","description":"The message"}},"required":["message"]}}}],"stream":false}'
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
      - '666'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Good morning! I have logged your message."}}],"created":1799217791,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":26,"prompt_tokens":498,"total_tokens":524,"prompt_tokens_details":{"cached_tokens":346}},"id":"chatcmpl-IHVAyBsApBNPsOXeZ9Wl3RraYwuty22n","timings":{"cache_n":346,"prompt_n":152,"prompt_ms":2.877,"prompt_per_token_ms":0.018927631578947366,"prompt_per_second":52832.81195689955,"predicted_n":26,"predicted_ms":191.766,"predicted_per_token_ms":7.375615384615385,"predicted_per_second":135.58190711596427}}'
    chunks: '666@314'
version: 1
