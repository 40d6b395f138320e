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
      - '413'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Read the log from the cursor \"start\", one page at a time, until you reach its last page."}],"tools":[{"type":"function","function":{"name":"read_page","description":"Read one page of the log.","parameters":{"type":"object","properties":{"cursor":{"type":"string","description":"The cursor of the page to read"}},"required":["cursor"]}}}],"stream":false}'
  response:
    headers:
      Keep-Alive:
      - 'timeout=5, max=100'
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '769'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"read_page","arguments":"{\"cursor\":\"start\"}"},"id":"cL1jQRkDyklEmKzXhxZsSOxqwx3LSIyA"}]}}],"created":1798899535,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":281,"total_tokens":288,"prompt_tokens_details":{"cached_tokens":74}},"id":"chatcmpl-srg8zHo0Xh9gWZl1FyqJpnmZLB7uUD0K","timings":{"cache_n":74,"prompt_n":207,"prompt_ms":2.938,"prompt_per_token_ms":0.014193236714975846,"prompt_per_second":70456.09257998638,"predicted_n":7,"predicted_ms":1.621,"predicted_per_token_ms":0.23157142857142857,"predicted_per_second":4318.32202344232}}'
    chunks: '769@8'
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
      - '707'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Read the log from the cursor \"start\", one page at a time, until you reach its last page."},{"role":"assistant","content":null,"tool_calls":[{"id":"cL1jQRkDyklEmKzXhxZsSOxqwx3LSIyA","type":"function","function":{"name":"read_page","arguments":"{\"cursor\":\"start\"}"}}]},{"role":"tool","tool_call_id":"cL1jQRkDyklEmKzXhxZsSOxqwx3LSIyA","content":"nothing here, the next cursor is q7"}],"tools":[{"type":"function","function":{"name":"read_page","description":"Read one page of the log.","parameters":{"type":"object","properties":{"cursor":{"type":"string","description":"The cursor of the page to read"}},"required":["cursor"]}}}],"stream":false}'
  response:
    headers:
      Keep-Alive:
      - 'timeout=5, max=100'
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '767'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"read_page","arguments":"{\"cursor\":\"q7\"}"},"id":"J6a4jwuQfA8tA4MVVSmVSJQznbTcbxI3"}]}}],"created":1798899535,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":339,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":287}},"id":"chatcmpl-7gjnLdbdTEblMrIVz4cke8hR5KKKsjot","timings":{"cache_n":287,"prompt_n":52,"prompt_ms":4.507,"prompt_per_token_ms":0.08667307692307692,"prompt_per_second":11537.608165076548,"predicted_n":7,"predicted_ms":1.645,"predicted_per_token_ms":0.23500000000000001,"predicted_per_second":4255.31914893617}}'
    chunks: '767@10'
    status:
      message: OK
      code: 200
version: 1
