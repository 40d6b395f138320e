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
      - '416'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Which planet is closest to the Sun?"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1799217781,"id":"chatcmpl-EDHY13SYets09Qq1zayKj4GWFitehUoy","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Mercur"}}],"created":1799217781,"id":"chatcmpl-EDHY13SYets09Qq1zayKj4GWFitehUoy","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"y"}}],"created":1799217781,"id":"chatcmpl-EDHY13SYets09Qq1zayKj4GWFitehUoy","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1799217781,"id":"chatcmpl-EDHY13SYets09Qq1zayKj4GWFitehUoy","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"i"}}],"created":1799217781,"id":"chatcmpl-EDHY13SYets09Qq1zayKj4GWFitehUoy","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"s"}}],"created":1799217781,"id":"chatcmpl-EDHY13SYets09Qq1zayKj4GWFitehUoy","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" closes"}}],"created":1799217781,"id":"chatcmpl-EDHY13SYets09Qq1zayKj4GWFitehUoy","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"t"}}],"created":1799217781,"id":"chatcmpl-EDHY13SYets09Qq1zayKj4GWFitehUoy","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1799217781,"id":"chatcmpl-EDHY13SYets09Qq1zayKj4GWFitehUoy","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1799217781,"id":"chatcmpl-EDHY13SYets09Qq1zayKj4GWFitehUoy","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"t"}}],"created":1799217781,"id":"chatcmpl-EDHY13SYets09Qq1zayKj4GWFitehUoy","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"h"}}],"created":1799217781,"id":"chatcmpl-EDHY13SYets09Qq1zayKj4GWFitehUoy","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"e"}}],"created":1799217781,"id":"chatcmpl-EDHY13SYets09Qq1zayKj4GWFitehUoy","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Sun"}}],"created":1799217781,"id":"chatcmpl-EDHY13SYets09Qq1zayKj4GWFitehUoy","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1799217781,"id":"chatcmpl-EDHY13SYets09Qq1zayKj4GWFitehUoy","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1799217781,"id":"chatcmpl-EDHY13SYets09Qq1zayKj4GWFitehUoy","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1799217781,"id":"chatcmpl-EDHY13SYets09Qq1zayKj4GWFitehUoy","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":371,"total_tokens":386,"prompt_tokens_details":{"cached_tokens":370}},"timings":{"cache_n":370,"prompt_n":1,"prompt_ms":22.85,"prompt_per_token_ms":22.85,"prompt_per_second":43.7636761487965,"predicted_n":15,"predicted_ms":61.608,"predicted_per_token_ms":4.1072,"predicted_per_second":243.47487339306588}}

        data: [DONE]

    chunks: '493@194 234@194 234@194 234@194 234@194 240@194 234@194 236@194 234@195 234@195 234@195 234@195 237@195 234@224 754@269 14@269'
version: 1
