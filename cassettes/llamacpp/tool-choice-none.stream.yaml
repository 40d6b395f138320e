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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1799217795,"id":"chatcmpl-6K7doYAAxlqV3GiecHoukRwzH9ZhM3hj","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<|tool_call_start|>"}}],"created":1799217795,"id":"chatcmpl-6K7doYAAxlqV3GiecHoukRwzH9ZhM3hj","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"["}}],"created":1799217795,"id":"chatcmpl-6K7doYAAxlqV3GiecHoukRwzH9ZhM3hj","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"g"}}],"created":1799217795,"id":"chatcmpl-6K7doYAAxlqV3GiecHoukRwzH9ZhM3hj","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"e"}}],"created":1799217795,"id":"chatcmpl-6K7doYAAxlqV3GiecHoukRwzH9ZhM3hj","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"t"}}],"created":1799217795,"id":"chatcmpl-6K7doYAAxlqV3GiecHoukRwzH9ZhM3hj","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"_"}}],"created":1799217795,"id":"chatcmpl-6K7doYAAxlqV3GiecHoukRwzH9ZhM3hj","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"s"}}],"created":1799217795,"id":"chatcmpl-6K7doYAAxlqV3GiecHoukRwzH9ZhM3hj","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"t"}}],"created":1799217795,"id":"chatcmpl-6K7doYAAxlqV3GiecHoukRwzH9ZhM3hj","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"o"}}],"created":1799217795,"id":"chatcmpl-6K7doYAAxlqV3GiecHoukRwzH9ZhM3hj","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"c"}}],"created":1799217795,"id":"chatcmpl-6K7doYAAxlqV3GiecHoukRwzH9ZhM3hj","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"k"}}],"created":1799217795,"id":"chatcmpl-6K7doYAAxlqV3GiecHoukRwzH9ZhM3hj","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"("}}],"created":1799217795,"id":"chatcmpl-6K7doYAAxlqV3GiecHoukRwzH9ZhM3hj","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"s"}}],"created":1799217795,"id":"chatcmpl-6K7doYAAxlqV3GiecHoukRwzH9ZhM3hj","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"k"}}],"created":1799217795,"id":"chatcmpl-6K7doYAAxlqV3GiecHoukRwzH9ZhM3hj","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"u"}}],"created":1799217795,"id":"chatcmpl-6K7doYAAxlqV3GiecHoukRwzH9ZhM3hj","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"=\"G-"}}],"created":1799217795,"id":"chatcmpl-6K7doYAAxlqV3GiecHoukRwzH9ZhM3hj","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"4\")]"}}],"created":1799217796,"id":"chatcmpl-6K7doYAAxlqV3GiecHoukRwzH9ZhM3hj","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<|tool_call_end|>"}}],"created":1799217796,"id":"chatcmpl-6K7doYAAxlqV3GiecHoukRwzH9ZhM3hj","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1799217796,"id":"chatcmpl-6K7doYAAxlqV3GiecHoukRwzH9ZhM3hj","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1799217796,"id":"chatcmpl-6K7doYAAxlqV3GiecHoukRwzH9ZhM3hj","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":19,"prompt_tokens":382,"total_tokens":401,"prompt_tokens_details":{"cached_tokens":381}},"timings":{"cache_n":381,"prompt_n":1,"prompt_ms":14.058,"prompt_per_token_ms":14.058,"prompt_per_second":71.13387395077535,"predicted_n":19,"predicted_ms":101.24,"predicted_per_token_ms":5.328421052631579,"predicted_per_second":187.67285657842748}}

        data: [DONE]

    chunks: '506@148 234@148 234@148 234@148 234@148 234@148 234@168 234@168 234@168 234@168 234@168 234@172 234@201 234@202 234@202 238@202 238@223 250@224 768@224 14@224'
version: 1
