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
      - '357'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"How many tickets are in the support queue right now?"}],"tools":[{"type":"function","function":{"name":"get_queue_length","description":"Count the tickets that are waiting in the support queue.","parameters":{"type":"object","properties":{}}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899765,"id":"chatcmpl-mJ0eEgQo30pfKQN7bhsDFEDkXp0SuraR","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"EiIqr7sUhdLkOapRuPY5SpsqiikHZGRm","type":"function","function":{"name":"get_queue_length","arguments":"{"}}]}}],"created":1798899765,"id":"chatcmpl-mJ0eEgQo30pfKQN7bhsDFEDkXp0SuraR","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798899765,"id":"chatcmpl-mJ0eEgQo30pfKQN7bhsDFEDkXp0SuraR","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798899765,"id":"chatcmpl-mJ0eEgQo30pfKQN7bhsDFEDkXp0SuraR","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899765,"id":"chatcmpl-mJ0eEgQo30pfKQN7bhsDFEDkXp0SuraR","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":211,"total_tokens":220,"prompt_tokens_details":{"cached_tokens":210}},"timings":{"cache_n":210,"prompt_n":1,"prompt_ms":0.501,"prompt_per_token_ms":0.501,"prompt_per_second":1996.007984031936,"predicted_n":9,"predicted_ms":3.745,"predicted_per_token_ms":0.4161111111111111,"predicted_per_second":2403.2042723631507}}

        data: [DONE]

    chunks: '254@5 360@5 276@6 770@7 14@7'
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
      - '625'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"How many tickets are in the support queue right now?"},{"role":"assistant","content":null,"tool_calls":[{"id":"EiIqr7sUhdLkOapRuPY5SpsqiikHZGRm","type":"function","function":{"name":"get_queue_length","arguments":"{}"}}]},{"role":"tool","tool_call_id":"EiIqr7sUhdLkOapRuPY5SpsqiikHZGRm","content":"17 tickets are waiting"}],"tools":[{"type":"function","function":{"name":"get_queue_length","description":"Count the tickets that are waiting in the support queue.","parameters":{"type":"object","properties":{}}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899765,"id":"chatcmpl-l9UYRusovlRvvRz29HgxNjbxXgU5zdOc","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The queue"}}],"created":1798899765,"id":"chatcmpl-l9UYRusovlRvvRz29HgxNjbxXgU5zdOc","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" holds"}}],"created":1798899765,"id":"chatcmpl-l9UYRusovlRvvRz29HgxNjbxXgU5zdOc","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 17"}}],"created":1798899765,"id":"chatcmpl-l9UYRusovlRvvRz29HgxNjbxXgU5zdOc","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ticket"}}],"created":1798899765,"id":"chatcmpl-l9UYRusovlRvvRz29HgxNjbxXgU5zdOc","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"s"}}],"created":1798899765,"id":"chatcmpl-l9UYRusovlRvvRz29HgxNjbxXgU5zdOc","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798899765,"id":"chatcmpl-l9UYRusovlRvvRz29HgxNjbxXgU5zdOc","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798899765,"id":"chatcmpl-l9UYRusovlRvvRz29HgxNjbxXgU5zdOc","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899765,"id":"chatcmpl-l9UYRusovlRvvRz29HgxNjbxXgU5zdOc","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":261,"total_tokens":268,"prompt_tokens_details":{"cached_tokens":219}},"timings":{"cache_n":219,"prompt_n":42,"prompt_ms":3.08,"prompt_per_token_ms":0.07333333333333333,"prompt_per_second":13636.363636363636,"predicted_n":7,"predicted_ms":1.564,"predicted_per_token_ms":0.22342857142857145,"predicted_per_second":4475.703324808184}}

        data: [DONE]

    chunks: '496@8 239@8 236@8 240@9 234@9 234@9 779@9 14@9'
version: 1
