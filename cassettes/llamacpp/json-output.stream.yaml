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
      - '242'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Give the capital of Japan as a JSON object with the keys \"country\" and \"capital\"."}],"response_format":{"type":"json_object"},"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1799217763,"id":"chatcmpl-fpErFzRHMReXGILstOF2dDsc9N0nOF7m","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"{\"co"}}],"created":1799217763,"id":"chatcmpl-fpErFzRHMReXGILstOF2dDsc9N0nOF7m","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"untry"}}],"created":1799217763,"id":"chatcmpl-fpErFzRHMReXGILstOF2dDsc9N0nOF7m","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\""}}],"created":1799217763,"id":"chatcmpl-fpErFzRHMReXGILstOF2dDsc9N0nOF7m","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1799217763,"id":"chatcmpl-fpErFzRHMReXGILstOF2dDsc9N0nOF7m","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \"Jap"}}],"created":1799217763,"id":"chatcmpl-fpErFzRHMReXGILstOF2dDsc9N0nOF7m","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"an\","}}],"created":1799217763,"id":"chatcmpl-fpErFzRHMReXGILstOF2dDsc9N0nOF7m","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \"cap"}}],"created":1799217763,"id":"chatcmpl-fpErFzRHMReXGILstOF2dDsc9N0nOF7m","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ital"}}],"created":1799217763,"id":"chatcmpl-fpErFzRHMReXGILstOF2dDsc9N0nOF7m","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\""}}],"created":1799217763,"id":"chatcmpl-fpErFzRHMReXGILstOF2dDsc9N0nOF7m","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1799217763,"id":"chatcmpl-fpErFzRHMReXGILstOF2dDsc9N0nOF7m","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \"Tok"}}],"created":1799217763,"id":"chatcmpl-fpErFzRHMReXGILstOF2dDsc9N0nOF7m","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"yo\"}"}}],"created":1799217763,"id":"chatcmpl-fpErFzRHMReXGILstOF2dDsc9N0nOF7m","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1799217763,"id":"chatcmpl-fpErFzRHMReXGILstOF2dDsc9N0nOF7m","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1799217763,"id":"chatcmpl-fpErFzRHMReXGILstOF2dDsc9N0nOF7m","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":78,"total_tokens":91,"prompt_tokens_details":{"cached_tokens":77}},"timings":{"cache_n":77,"prompt_n":1,"prompt_ms":0.618,"prompt_per_token_ms":0.618,"prompt_per_second":1618.1229773462783,"predicted_n":13,"predicted_ms":2.672,"predicted_per_token_ms":0.20553846153846156,"predicted_per_second":4865.269461077844}}

        data: [DONE]

    chunks: '492@41 238@41 235@41 234@41 239@41 238@41 239@41 237@41 235@41 234@41 239@41 238@41 763@41 14@41'
version: 1
