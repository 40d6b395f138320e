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
      - '452'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Read the log from the cursor \"start\", one page at a time, until you reach its last page."}],"tools":[{"type":"function","function":{"name":"read_page","description":"Read one page of the log.","parameters":{"type":"object","properties":{"cursor":{"type":"string","description":"The cursor of the page to read"}},"required":["cursor"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899535,"id":"chatcmpl-gVqJgLaVWYluvpO3A4FOX1D5p5pCvaUH","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"gKdo874AGbBejw9I0y30N4fPpOBNFSfI","type":"function","function":{"name":"read_page","arguments":"{"}}]}}],"created":1798899535,"id":"chatcmpl-gVqJgLaVWYluvpO3A4FOX1D5p5pCvaUH","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"cursor\":"}}]}}],"created":1798899535,"id":"chatcmpl-gVqJgLaVWYluvpO3A4FOX1D5p5pCvaUH","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"start"}}]}}],"created":1798899535,"id":"chatcmpl-gVqJgLaVWYluvpO3A4FOX1D5p5pCvaUH","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798899535,"id":"chatcmpl-gVqJgLaVWYluvpO3A4FOX1D5p5pCvaUH","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798899535,"id":"chatcmpl-gVqJgLaVWYluvpO3A4FOX1D5p5pCvaUH","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899535,"id":"chatcmpl-gVqJgLaVWYluvpO3A4FOX1D5p5pCvaUH","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":281,"total_tokens":288,"prompt_tokens_details":{"cached_tokens":280}},"timings":{"cache_n":280,"prompt_n":1,"prompt_ms":0.398,"prompt_per_token_ms":0.398,"prompt_per_second":2512.5628140703516,"predicted_n":7,"predicted_ms":2.987,"predicted_per_token_ms":0.4267142857142857,"predicted_per_second":2343.488449949782}}

        data: [DONE]

    chunks: '607@5 286@5 282@5 278@5 770@6 14@6'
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
      - '746'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Read the log from the cursor \"start\", one page at a time, until you reach its last page."},{"role":"assistant","content":null,"tool_calls":[{"id":"gKdo874AGbBejw9I0y30N4fPpOBNFSfI","type":"function","function":{"name":"read_page","arguments":"{\"cursor\":\"start\"}"}}]},{"role":"tool","tool_call_id":"gKdo874AGbBejw9I0y30N4fPpOBNFSfI","content":"nothing here, the next cursor is q7"}],"tools":[{"type":"function","function":{"name":"read_page","description":"Read one page of the log.","parameters":{"type":"object","properties":{"cursor":{"type":"string","description":"The cursor of the page to read"}},"required":["cursor"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899535,"id":"chatcmpl-5ZQMgT5sZr2Sc3k5ojjOiZ4bIGQVT5LH","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"ev8tto0wQMNJ1pgSn0MGb8fpR5GkdLAt","type":"function","function":{"name":"read_page","arguments":"{\"cursor\":"}}]}}],"created":1798899535,"id":"chatcmpl-5ZQMgT5sZr2Sc3k5ojjOiZ4bIGQVT5LH","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"q7"}}]}}],"created":1798899535,"id":"chatcmpl-5ZQMgT5sZr2Sc3k5ojjOiZ4bIGQVT5LH","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798899535,"id":"chatcmpl-5ZQMgT5sZr2Sc3k5ojjOiZ4bIGQVT5LH","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798899535,"id":"chatcmpl-5ZQMgT5sZr2Sc3k5ojjOiZ4bIGQVT5LH","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899535,"id":"chatcmpl-5ZQMgT5sZr2Sc3k5ojjOiZ4bIGQVT5LH","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":339,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":287}},"timings":{"cache_n":287,"prompt_n":52,"prompt_ms":4.543,"prompt_per_token_ms":0.08736538461538462,"prompt_per_second":11446.180937706362,"predicted_n":7,"predicted_ms":1.663,"predicted_per_token_ms":0.23757142857142857,"predicted_per_second":4209.260372820205}}

        data: [DONE]

    chunks: '254@10 364@10 279@10 278@10 786@11 14@11'
    status:
      message: OK
      code: 200
version: 1
