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
      - '413'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Read the log from the cursor \"start\", one page at a time, until you reach its last page."}],"tools":[{"type":"function","function":{"name":"read_page","description":"Read one page of the log.","parameters":{"type":"object","properties":{"cursor":{"type":"string","description":"The cursor of the page to read"}},"required":["cursor"]}}}],"stream":false}'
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
      - '773'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"read_page","arguments":"{\"cursor\":\"start\"}"},"id":"J0gIm9UJnft0iAUf7EnTH4cBSD6PMK0g"}]}}],"created":1799217768,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":404,"total_tokens":416,"prompt_tokens_details":{"cached_tokens":87}},"id":"chatcmpl-aK4TNvdETI8MxHlblDp7vH1F0b5wvyy1","timings":{"cache_n":87,"prompt_n":317,"prompt_ms":60.347,"prompt_per_token_ms":0.19036908517350157,"prompt_per_second":5252.953750807828,"predicted_n":12,"predicted_ms":113.561,"predicted_per_token_ms":9.463416666666667,"predicted_per_second":105.67008039731948}}'
    chunks: '773@296'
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
      - '707'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Read the log from the cursor \"start\", one page at a time, until you reach its last page."},{"role":"assistant","content":null,"tool_calls":[{"id":"J0gIm9UJnft0iAUf7EnTH4cBSD6PMK0g","type":"function","function":{"name":"read_page","arguments":"{\"cursor\":\"start\"}"}}]},{"role":"tool","tool_call_id":"J0gIm9UJnft0iAUf7EnTH4cBSD6PMK0g","content":"nothing here, the next cursor is q7"}],"tools":[{"type":"function","function":{"name":"read_page","description":"Read one page of the log.","parameters":{"type":"object","properties":{"cursor":{"type":"string","description":"The cursor of the page to read"}},"required":["cursor"]}}}],"stream":false}'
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
      - '764'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"read_page","arguments":"{\"cursor\":\"q7\"}"},"id":"IMGZ7BMiqN9CM2T7CwDKcqnfkioMGMPc"}]}}],"created":1799217768,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":24,"prompt_tokens":517,"total_tokens":541,"prompt_tokens_details":{"cached_tokens":405}},"id":"chatcmpl-DyXtoKn4ZkLBm0rwUyRT2fPmnS0DUImd","timings":{"cache_n":405,"prompt_n":112,"prompt_ms":27.588,"prompt_per_token_ms":0.24632142857142858,"prompt_per_second":4059.7361171523853,"predicted_n":24,"predicted_ms":176.067,"predicted_per_token_ms":7.336125,"predicted_per_second":136.31174496072515}}'
    chunks: '764@362'
version: 1
