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
      - '770'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"read_page","arguments":"{\"cursor\":\"start\"}"},"id":"sjogC118az3e1dQWJuhjKzhy98xTyARu"}]}}],"created":1798899766,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":281,"total_tokens":288,"prompt_tokens_details":{"cached_tokens":74}},"id":"chatcmpl-lwFYYgglYO6gJ5I6magvrEFkj12YGMTX","timings":{"cache_n":74,"prompt_n":207,"prompt_ms":2.913,"prompt_per_token_ms":0.014072463768115941,"prompt_per_second":71060.76210092689,"predicted_n":7,"predicted_ms":1.584,"predicted_per_token_ms":0.22628571428571428,"predicted_per_second":4419.191919191919}}'
    chunks: '770@8'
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
      - '707'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Read the log from the cursor \"start\", one page at a time, until you reach its last page."},{"role":"assistant","content":null,"tool_calls":[{"id":"sjogC118az3e1dQWJuhjKzhy98xTyARu","type":"function","function":{"name":"read_page","arguments":"{\"cursor\":\"start\"}"}}]},{"role":"tool","tool_call_id":"sjogC118az3e1dQWJuhjKzhy98xTyARu","content":"nothing here, the next cursor is q7"}],"tools":[{"type":"function","function":{"name":"read_page","description":"Read one page of the log.","parameters":{"type":"object","properties":{"cursor":{"type":"string","description":"The cursor of the page to read"}},"required":["cursor"]}}}],"stream":false}'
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
      - '767'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"read_page","arguments":"{\"cursor\":\"q7\"}"},"id":"b5XWi9V1bk57vcFviqQ9xG4x787VewWB"}]}}],"created":1798899766,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":339,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":287}},"id":"chatcmpl-QqKCYa7Xvk6hgXsX2yGDJzOGBw764E6d","timings":{"cache_n":287,"prompt_n":52,"prompt_ms":4.487,"prompt_per_token_ms":0.08628846153846154,"prompt_per_second":11589.034989971027,"predicted_n":7,"predicted_ms":1.675,"predicted_per_token_ms":0.2392857142857143,"predicted_per_second":4179.104477611941}}'
    chunks: '767@10'
version: 1
