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
      - '171'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"My cat is called Biscuit. Please just acknowledge that."}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899535,"id":"chatcmpl-5ZHaBk1YetAx01L1U4pbfgQ7GZwAehk7","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Unders"}}],"created":1798899535,"id":"chatcmpl-5ZHaBk1YetAx01L1U4pbfgQ7GZwAehk7","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"tood"}}],"created":1798899535,"id":"chatcmpl-5ZHaBk1YetAx01L1U4pbfgQ7GZwAehk7","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":", I"}}],"created":1798899535,"id":"chatcmpl-5ZHaBk1YetAx01L1U4pbfgQ7GZwAehk7","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" will"}}],"created":1798899535,"id":"chatcmpl-5ZHaBk1YetAx01L1U4pbfgQ7GZwAehk7","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" rememb"}}],"created":1798899535,"id":"chatcmpl-5ZHaBk1YetAx01L1U4pbfgQ7GZwAehk7","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"er"}}],"created":1798899535,"id":"chatcmpl-5ZHaBk1YetAx01L1U4pbfgQ7GZwAehk7","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798899535,"id":"chatcmpl-5ZHaBk1YetAx01L1U4pbfgQ7GZwAehk7","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798899535,"id":"chatcmpl-5ZHaBk1YetAx01L1U4pbfgQ7GZwAehk7","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798899535,"id":"chatcmpl-5ZHaBk1YetAx01L1U4pbfgQ7GZwAehk7","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899535,"id":"chatcmpl-5ZHaBk1YetAx01L1U4pbfgQ7GZwAehk7","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":26,"total_tokens":35,"prompt_tokens_details":{"cached_tokens":25}},"timings":{"cache_n":25,"prompt_n":1,"prompt_ms":0.259,"prompt_per_token_ms":0.259,"prompt_per_second":3861.003861003861,"predicted_n":9,"predicted_ms":3.457,"predicted_per_token_ms":0.38411111111111107,"predicted_per_second":2603.4133641886033}}

        data: [DONE]

    chunks: '493@4 237@4 236@4 238@4 240@4 235@5 236@5 234@5 761@6 14@6'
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
      - '292'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"My cat is called Biscuit. Please just acknowledge that."},{"role":"assistant","content":"Understood, I will remember it."},{"role":"user","content":"What is the name of my cat?"}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899535,"id":"chatcmpl-AMykibOxRkA4fkI7JtI96rLlmFjnze29","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Your"}}],"created":1798899535,"id":"chatcmpl-AMykibOxRkA4fkI7JtI96rLlmFjnze29","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cat"}}],"created":1798899535,"id":"chatcmpl-AMykibOxRkA4fkI7JtI96rLlmFjnze29","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is called"}}],"created":1798899535,"id":"chatcmpl-AMykibOxRkA4fkI7JtI96rLlmFjnze29","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Biscui"}}],"created":1798899535,"id":"chatcmpl-AMykibOxRkA4fkI7JtI96rLlmFjnze29","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"t"}}],"created":1798899535,"id":"chatcmpl-AMykibOxRkA4fkI7JtI96rLlmFjnze29","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798899535,"id":"chatcmpl-AMykibOxRkA4fkI7JtI96rLlmFjnze29","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798899535,"id":"chatcmpl-AMykibOxRkA4fkI7JtI96rLlmFjnze29","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899535,"id":"chatcmpl-AMykibOxRkA4fkI7JtI96rLlmFjnze29","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":53,"total_tokens":60,"prompt_tokens_details":{"cached_tokens":34}},"timings":{"cache_n":34,"prompt_n":19,"prompt_ms":0.926,"prompt_per_token_ms":0.04873684210526316,"prompt_per_second":20518.35853131749,"predicted_n":7,"predicted_ms":1.371,"predicted_per_token_ms":0.19585714285714287,"predicted_per_second":5105.762217359592}}

        data: [DONE]

    chunks: '491@5 237@5 243@6 240@6 234@6 234@6 775@6 14@6'
    status:
      message: OK
      code: 200
version: 1
