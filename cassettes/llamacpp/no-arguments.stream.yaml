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
      - '357'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"How many tickets are in the support queue right now?"}],"tools":[{"type":"function","function":{"name":"get_queue_length","description":"Count the tickets that are waiting in the support queue.","parameters":{"type":"object","properties":{}}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    headers:
      Keep-Alive:
      - 'timeout=5, max=100'
      Content-Type:
      - text/event-stream
      Server:
      - llama.cpp
      Access-Control-Allow-Origin:
      - ''
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899535,"id":"chatcmpl-BDBoQqFZK6Y3ulmvCMPcYH3k1NtaL3vk","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"UQNLjHR4dSHkfHFSqZTIJg52LNSqSi1y","type":"function","function":{"name":"get_queue_length","arguments":"{"}}]}}],"created":1798899535,"id":"chatcmpl-BDBoQqFZK6Y3ulmvCMPcYH3k1NtaL3vk","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798899535,"id":"chatcmpl-BDBoQqFZK6Y3ulmvCMPcYH3k1NtaL3vk","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798899535,"id":"chatcmpl-BDBoQqFZK6Y3ulmvCMPcYH3k1NtaL3vk","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899535,"id":"chatcmpl-BDBoQqFZK6Y3ulmvCMPcYH3k1NtaL3vk","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":211,"total_tokens":220,"prompt_tokens_details":{"cached_tokens":210}},"timings":{"cache_n":210,"prompt_n":1,"prompt_ms":0.526,"prompt_per_token_ms":0.526,"prompt_per_second":1901.1406844106464,"predicted_n":9,"predicted_ms":3.508,"predicted_per_token_ms":0.3897777777777778,"predicted_per_second":2565.5644241733185}}

        data: [DONE]

    chunks: '254@4 360@5 276@6 771@7 14@7'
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
      - '625'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"How many tickets are in the support queue right now?"},{"role":"assistant","content":null,"tool_calls":[{"id":"UQNLjHR4dSHkfHFSqZTIJg52LNSqSi1y","type":"function","function":{"name":"get_queue_length","arguments":"{}"}}]},{"role":"tool","tool_call_id":"UQNLjHR4dSHkfHFSqZTIJg52LNSqSi1y","content":"17 tickets are waiting"}],"tools":[{"type":"function","function":{"name":"get_queue_length","description":"Count the tickets that are waiting in the support queue.","parameters":{"type":"object","properties":{}}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    headers:
      Keep-Alive:
      - 'timeout=5, max=100'
      Content-Type:
      - text/event-stream
      Server:
      - llama.cpp
      Access-Control-Allow-Origin:
      - ''
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899535,"id":"chatcmpl-IWYig0ExetW7c857vc8woV6dZxb9anwc","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The queue"}}],"created":1798899535,"id":"chatcmpl-IWYig0ExetW7c857vc8woV6dZxb9anwc","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" holds"}}],"created":1798899535,"id":"chatcmpl-IWYig0ExetW7c857vc8woV6dZxb9anwc","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 17"}}],"created":1798899535,"id":"chatcmpl-IWYig0ExetW7c857vc8woV6dZxb9anwc","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ticket"}}],"created":1798899535,"id":"chatcmpl-IWYig0ExetW7c857vc8woV6dZxb9anwc","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"s"}}],"created":1798899535,"id":"chatcmpl-IWYig0ExetW7c857vc8woV6dZxb9anwc","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798899535,"id":"chatcmpl-IWYig0ExetW7c857vc8woV6dZxb9anwc","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798899535,"id":"chatcmpl-IWYig0ExetW7c857vc8woV6dZxb9anwc","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899535,"id":"chatcmpl-IWYig0ExetW7c857vc8woV6dZxb9anwc","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":261,"total_tokens":268,"prompt_tokens_details":{"cached_tokens":219}},"timings":{"cache_n":219,"prompt_n":42,"prompt_ms":3.115,"prompt_per_token_ms":0.07416666666666667,"prompt_per_second":13483.146067415728,"predicted_n":7,"predicted_ms":1.493,"predicted_per_token_ms":0.2132857142857143,"predicted_per_second":4688.546550569323}}

        data: [DONE]

    chunks: '496@8 239@8 236@9 240@9 234@9 234@9 779@10 14@10'
    status:
      message: OK
      code: 200
version: 1
