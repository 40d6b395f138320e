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
      - '160'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"In one sentence, name the capital of France."}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899765,"id":"chatcmpl-3yE3ZChdw3omhO1pIPmrIR2mbkP2OW3k","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The capita"}}],"created":1798899765,"id":"chatcmpl-3yE3ZChdw3omhO1pIPmrIR2mbkP2OW3k","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"l"}}],"created":1798899765,"id":"chatcmpl-3yE3ZChdw3omhO1pIPmrIR2mbkP2OW3k","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of France"}}],"created":1798899765,"id":"chatcmpl-3yE3ZChdw3omhO1pIPmrIR2mbkP2OW3k","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is Paris"}}],"created":1798899765,"id":"chatcmpl-3yE3ZChdw3omhO1pIPmrIR2mbkP2OW3k","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798899765,"id":"chatcmpl-3yE3ZChdw3omhO1pIPmrIR2mbkP2OW3k","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798899765,"id":"chatcmpl-3yE3ZChdw3omhO1pIPmrIR2mbkP2OW3k","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899765,"id":"chatcmpl-3yE3ZChdw3omhO1pIPmrIR2mbkP2OW3k","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":30,"total_tokens":36,"prompt_tokens_details":{"cached_tokens":29}},"timings":{"cache_n":29,"prompt_n":1,"prompt_ms":0.266,"prompt_per_token_ms":0.266,"prompt_per_second":3759.398496240601,"predicted_n":6,"predicted_ms":0.935,"predicted_per_token_ms":0.15583333333333335,"predicted_per_second":6417.1122994652405}}

        data: [DONE]

    chunks: '497@4 234@4 243@4 242@4 234@4 761@4 14@4'
version: 1
