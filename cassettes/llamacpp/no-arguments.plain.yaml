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
      - '318'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"How many tickets are in the support queue right now?"}],"tools":[{"type":"function","function":{"name":"get_queue_length","description":"Count the tickets that are waiting in the support queue.","parameters":{"type":"object","properties":{}}}}],"stream":false}'
  response:
    headers:
      Keep-Alive:
      - 'timeout=5, max=100'
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '744'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_queue_length","arguments":"{}"},"id":"0NbwUEZwIvkke7GBgN0AotZzBHgFptU3"}]}}],"created":1798899535,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":211,"total_tokens":220,"prompt_tokens_details":{"cached_tokens":74}},"id":"chatcmpl-EpuOZAylJ5TGMhzYm7MiP5swWiBj90aD","timings":{"cache_n":74,"prompt_n":137,"prompt_ms":6.25,"prompt_per_token_ms":0.04562043795620438,"prompt_per_second":21920.0,"predicted_n":9,"predicted_ms":1.969,"predicted_per_token_ms":0.2187777777777778,"predicted_per_second":4570.848146267141}}'
    chunks: '744@11'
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
      - '586'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"How many tickets are in the support queue right now?"},{"role":"assistant","content":null,"tool_calls":[{"id":"0NbwUEZwIvkke7GBgN0AotZzBHgFptU3","type":"function","function":{"name":"get_queue_length","arguments":"{}"}}]},{"role":"tool","tool_call_id":"0NbwUEZwIvkke7GBgN0AotZzBHgFptU3","content":"17 tickets are waiting"}],"tools":[{"type":"function","function":{"name":"get_queue_length","description":"Count the tickets that are waiting in the support queue.","parameters":{"type":"object","properties":{}}}}],"stream":false}'
  response:
    headers:
      Keep-Alive:
      - 'timeout=5, max=100'
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '645'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The queue holds 17 tickets."}}],"created":1798899535,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":261,"total_tokens":268,"prompt_tokens_details":{"cached_tokens":219}},"id":"chatcmpl-WpvQp4RztjDnU3zGbFkF2vwUM7Ie0Y4i","timings":{"cache_n":219,"prompt_n":42,"prompt_ms":7.102,"prompt_per_token_ms":0.1690952380952381,"prompt_per_second":5913.827090960293,"predicted_n":7,"predicted_ms":1.559,"predicted_per_token_ms":0.2227142857142857,"predicted_per_second":4490.057729313663}}'
    chunks: '645@12'
    status:
      message: OK
      code: 200
version: 1
