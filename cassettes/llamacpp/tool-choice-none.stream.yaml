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
      - '445'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Can you count the stock of part G-4 for me?"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"tool_choice":"none","stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899535,"id":"chatcmpl-ZPwcbTDpkl7oyxHXl0FXLeSaBoLjIdkr","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<|tool_call_start|>[get_stock("}}],"created":1798899535,"id":"chatcmpl-ZPwcbTDpkl7oyxHXl0FXLeSaBoLjIdkr","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"sku"}}],"created":1798899535,"id":"chatcmpl-ZPwcbTDpkl7oyxHXl0FXLeSaBoLjIdkr","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"=\""}}],"created":1798899535,"id":"chatcmpl-ZPwcbTDpkl7oyxHXl0FXLeSaBoLjIdkr","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"G"}}],"created":1798899535,"id":"chatcmpl-ZPwcbTDpkl7oyxHXl0FXLeSaBoLjIdkr","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-4"}}],"created":1798899535,"id":"chatcmpl-ZPwcbTDpkl7oyxHXl0FXLeSaBoLjIdkr","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\")"}}],"created":1798899535,"id":"chatcmpl-ZPwcbTDpkl7oyxHXl0FXLeSaBoLjIdkr","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"]"}}],"created":1798899535,"id":"chatcmpl-ZPwcbTDpkl7oyxHXl0FXLeSaBoLjIdkr","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<|tool_call_end|>"}}],"created":1798899535,"id":"chatcmpl-ZPwcbTDpkl7oyxHXl0FXLeSaBoLjIdkr","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798899535,"id":"chatcmpl-ZPwcbTDpkl7oyxHXl0FXLeSaBoLjIdkr","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899535,"id":"chatcmpl-ZPwcbTDpkl7oyxHXl0FXLeSaBoLjIdkr","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":266,"total_tokens":275,"prompt_tokens_details":{"cached_tokens":265}},"timings":{"cache_n":265,"prompt_n":1,"prompt_ms":0.432,"prompt_per_token_ms":0.432,"prompt_per_second":2314.814814814815,"predicted_n":9,"predicted_ms":6.541,"predicted_per_token_ms":0.7267777777777779,"predicted_per_second":1375.9364011619018}}

        data: [DONE]

    chunks: '517@8 236@8 236@8 234@8 235@8 236@8 234@9 250@9 764@9 14@9'
    status:
      message: OK
      code: 200
version: 1
