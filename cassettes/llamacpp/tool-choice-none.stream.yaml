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
      - '445'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Can you count the stock of part G-4 for me?"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"tool_choice":"none","stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899766,"id":"chatcmpl-gmCqmOqrdJuAsY4iuZycTe6YBbH5wihK","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<|tool_call_start|>[get_stock("}}],"created":1798899766,"id":"chatcmpl-gmCqmOqrdJuAsY4iuZycTe6YBbH5wihK","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"sku"}}],"created":1798899766,"id":"chatcmpl-gmCqmOqrdJuAsY4iuZycTe6YBbH5wihK","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"=\""}}],"created":1798899766,"id":"chatcmpl-gmCqmOqrdJuAsY4iuZycTe6YBbH5wihK","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"G"}}],"created":1798899766,"id":"chatcmpl-gmCqmOqrdJuAsY4iuZycTe6YBbH5wihK","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-4"}}],"created":1798899766,"id":"chatcmpl-gmCqmOqrdJuAsY4iuZycTe6YBbH5wihK","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\")"}}],"created":1798899766,"id":"chatcmpl-gmCqmOqrdJuAsY4iuZycTe6YBbH5wihK","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"]"}}],"created":1798899766,"id":"chatcmpl-gmCqmOqrdJuAsY4iuZycTe6YBbH5wihK","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<|tool_call_end|>"}}],"created":1798899766,"id":"chatcmpl-gmCqmOqrdJuAsY4iuZycTe6YBbH5wihK","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798899766,"id":"chatcmpl-gmCqmOqrdJuAsY4iuZycTe6YBbH5wihK","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899766,"id":"chatcmpl-gmCqmOqrdJuAsY4iuZycTe6YBbH5wihK","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":266,"total_tokens":275,"prompt_tokens_details":{"cached_tokens":265}},"timings":{"cache_n":265,"prompt_n":1,"prompt_ms":0.365,"prompt_per_token_ms":0.365,"prompt_per_second":2739.72602739726,"predicted_n":9,"predicted_ms":1.954,"predicted_per_token_ms":0.21711111111111112,"predicted_per_second":4605.936540429888}}

        data: [DONE]

    chunks: '517@5 236@6 236@6 234@6 235@6 236@6 234@6 250@6 763@6 14@6'
version: 1
