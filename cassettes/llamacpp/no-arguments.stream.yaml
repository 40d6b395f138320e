metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-06'
      host: '127.0.0.1:45687'
      model: stand-in
      server: llama.cpp b1-3c585b3
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:45687/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:45687'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1799217766,"id":"chatcmpl-kWLxWZ80wodriiAv7hPOIGZ3fu8v7P1H","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"YPMGIhP6IvmQqwHgYrCm8WB3c5y6iu5v","type":"function","function":{"name":"get_queue_length","arguments":"{}"}}]}}],"created":1799217766,"id":"chatcmpl-kWLxWZ80wodriiAv7hPOIGZ3fu8v7P1H","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1799217766,"id":"chatcmpl-kWLxWZ80wodriiAv7hPOIGZ3fu8v7P1H","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1799217766,"id":"chatcmpl-kWLxWZ80wodriiAv7hPOIGZ3fu8v7P1H","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":301,"total_tokens":311,"prompt_tokens_details":{"cached_tokens":300}},"timings":{"cache_n":300,"prompt_n":1,"prompt_ms":0.917,"prompt_per_token_ms":0.917,"prompt_per_second":1090.5125408942201,"predicted_n":10,"predicted_ms":2.684,"predicted_per_token_ms":0.2684,"predicted_per_second":3725.7824143070043}}

        data: [DONE]

    chunks: '254@81 361@82 761@82 14@82'
- request:
    method: POST
    uri: http://127.0.0.1:45687/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:45687'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '625'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"How many tickets are in the support queue right now?"},{"role":"assistant","content":null,"tool_calls":[{"id":"YPMGIhP6IvmQqwHgYrCm8WB3c5y6iu5v","type":"function","function":{"name":"get_queue_length","arguments":"{}"}}]},{"role":"tool","tool_call_id":"YPMGIhP6IvmQqwHgYrCm8WB3c5y6iu5v","content":"17 tickets are waiting"}],"tools":[{"type":"function","function":{"name":"get_queue_length","description":"Count the tickets that are waiting in the support queue.","parameters":{"type":"object","properties":{}}}}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1799217766,"id":"chatcmpl-JCCyo9w64uhj2OZWhNQgLbnATeYDEw30","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"T"}}],"created":1799217766,"id":"chatcmpl-JCCyo9w64uhj2OZWhNQgLbnATeYDEw30","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"h"}}],"created":1799217766,"id":"chatcmpl-JCCyo9w64uhj2OZWhNQgLbnATeYDEw30","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"e"}}],"created":1799217766,"id":"chatcmpl-JCCyo9w64uhj2OZWhNQgLbnATeYDEw30","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" queue"}}],"created":1799217766,"id":"chatcmpl-JCCyo9w64uhj2OZWhNQgLbnATeYDEw30","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" holds"}}],"created":1799217766,"id":"chatcmpl-JCCyo9w64uhj2OZWhNQgLbnATeYDEw30","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 17"}}],"created":1799217766,"id":"chatcmpl-JCCyo9w64uhj2OZWhNQgLbnATeYDEw30","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ticket"}}],"created":1799217766,"id":"chatcmpl-JCCyo9w64uhj2OZWhNQgLbnATeYDEw30","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"s"}}],"created":1799217766,"id":"chatcmpl-JCCyo9w64uhj2OZWhNQgLbnATeYDEw30","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1799217766,"id":"chatcmpl-JCCyo9w64uhj2OZWhNQgLbnATeYDEw30","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1799217766,"id":"chatcmpl-JCCyo9w64uhj2OZWhNQgLbnATeYDEw30","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1799217766,"id":"chatcmpl-JCCyo9w64uhj2OZWhNQgLbnATeYDEw30","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":389,"total_tokens":399,"prompt_tokens_details":{"cached_tokens":302}},"timings":{"cache_n":302,"prompt_n":87,"prompt_ms":2.519,"prompt_per_token_ms":0.02895402298850575,"prompt_per_second":34537.51488685986,"predicted_n":10,"predicted_ms":74.936,"predicted_per_token_ms":7.493600000000001,"predicted_per_second":133.44720828440268}}

        data: [DONE]

    chunks: '488@141 234@197 234@197 239@197 239@197 236@197 240@198 234@198 234@198 781@198 14@198'
version: 1
