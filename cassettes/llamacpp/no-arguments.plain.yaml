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
      - '318'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"How many tickets are in the support queue right now?"}],"tools":[{"type":"function","function":{"name":"get_queue_length","description":"Count the tickets that are waiting in the support queue.","parameters":{"type":"object","properties":{}}}}],"stream":false}'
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
      - '758'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_queue_length","arguments":"{}"},"id":"N10xHEz8905UvbGvKKnidD4dcS1VsqcA"}]}}],"created":1798899765,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":211,"total_tokens":220,"prompt_tokens_details":{"cached_tokens":74}},"id":"chatcmpl-jTBGuXvIhACRre7XoouvOrZ060TYvzdN","timings":{"cache_n":74,"prompt_n":137,"prompt_ms":2.115,"prompt_per_token_ms":0.015437956204379563,"prompt_per_second":64775.41371158392,"predicted_n":9,"predicted_ms":2.275,"predicted_per_token_ms":0.25277777777777777,"predicted_per_second":3956.0439560439563}}'
    chunks: '758@8'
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
      - '586'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"How many tickets are in the support queue right now?"},{"role":"assistant","content":null,"tool_calls":[{"id":"N10xHEz8905UvbGvKKnidD4dcS1VsqcA","type":"function","function":{"name":"get_queue_length","arguments":"{}"}}]},{"role":"tool","tool_call_id":"N10xHEz8905UvbGvKKnidD4dcS1VsqcA","content":"17 tickets are waiting"}],"tools":[{"type":"function","function":{"name":"get_queue_length","description":"Count the tickets that are waiting in the support queue.","parameters":{"type":"object","properties":{}}}}],"stream":false}'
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
      - '649'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The queue holds 17 tickets."}}],"created":1798899765,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":261,"total_tokens":268,"prompt_tokens_details":{"cached_tokens":219}},"id":"chatcmpl-AbXANK7ix0nIYcbiSQUADw3MFIBWvOZW","timings":{"cache_n":219,"prompt_n":42,"prompt_ms":3.337,"prompt_per_token_ms":0.07945238095238095,"prompt_per_second":12586.155229247826,"predicted_n":7,"predicted_ms":1.884,"predicted_per_token_ms":0.26914285714285713,"predicted_per_second":3715.4989384288747}}'
    chunks: '649@9'
version: 1
