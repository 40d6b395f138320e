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
      - '582'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"She said \"hi\"\nC:\\temp\n\nSave the two lines above, exactly as written, as one note on record 9007199254740993. Then give me its reference."}],"tools":[{"type":"function","function":{"name":"save_note","description":"Save a note and attach it to records.","parameters":{"type":"object","properties":{"text":{"type":"string","description":"The note, with its line breaks"},"record_ids":{"type":"array","items":{"type":"integer"}}},"required":["text","record_ids"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1799217793,"id":"chatcmpl-8cYQAhkUPl14G32liiXvOPAXHdGgajh4","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"OAjtRMdWVno6O7e60EPq7jeE0GjC9h9W","type":"function","function":{"name":"save_note","arguments":"{"}}]}}],"created":1799217793,"id":"chatcmpl-8cYQAhkUPl14G32liiXvOPAXHdGgajh4","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"text\":\"S"}}]}}],"created":1799217793,"id":"chatcmpl-8cYQAhkUPl14G32liiXvOPAXHdGgajh4","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"h"}}]}}],"created":1799217793,"id":"chatcmpl-8cYQAhkUPl14G32liiXvOPAXHdGgajh4","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"e"}}]}}],"created":1799217793,"id":"chatcmpl-8cYQAhkUPl14G32liiXvOPAXHdGgajh4","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" said"}}]}}],"created":1799217793,"id":"chatcmpl-8cYQAhkUPl14G32liiXvOPAXHdGgajh4","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \\\\\\\"hi"}}]}}],"created":1799217793,"id":"chatcmpl-8cYQAhkUPl14G32liiXvOPAXHdGgajh4","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\\\\\\"\\\\n"}}]}}],"created":1799217793,"id":"chatcmpl-8cYQAhkUPl14G32liiXvOPAXHdGgajh4","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"C:\\\\\\\\"}}]}}],"created":1799217793,"id":"chatcmpl-8cYQAhkUPl14G32liiXvOPAXHdGgajh4","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"temp"}}]}}],"created":1799217793,"id":"chatcmpl-8cYQAhkUPl14G32liiXvOPAXHdGgajh4","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1799217793,"id":"chatcmpl-8cYQAhkUPl14G32liiXvOPAXHdGgajh4","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":",\"record_ids\":"}}]}}],"created":1799217793,"id":"chatcmpl-8cYQAhkUPl14G32liiXvOPAXHdGgajh4","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"[90"}}]}}],"created":1799217793,"id":"chatcmpl-8cYQAhkUPl14G32liiXvOPAXHdGgajh4","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"071992"}}]}}],"created":1799217793,"id":"chatcmpl-8cYQAhkUPl14G32liiXvOPAXHdGgajh4","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"547409"}}]}}],"created":1799217793,"id":"chatcmpl-8cYQAhkUPl14G32liiXvOPAXHdGgajh4","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"93]}"}}]}}],"created":1799217793,"id":"chatcmpl-8cYQAhkUPl14G32liiXvOPAXHdGgajh4","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1799217793,"id":"chatcmpl-8cYQAhkUPl14G32liiXvOPAXHdGgajh4","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1799217793,"id":"chatcmpl-8cYQAhkUPl14G32liiXvOPAXHdGgajh4","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":23,"prompt_tokens":530,"total_tokens":553,"prompt_tokens_details":{"cached_tokens":529}},"timings":{"cache_n":529,"prompt_n":1,"prompt_ms":1.007,"prompt_per_token_ms":1.007,"prompt_per_second":993.04865938431,"predicted_n":23,"predicted_ms":92.883,"predicted_per_token_ms":4.038391304347826,"predicted_per_second":247.62335411216262}}

        data: [DONE]

    chunks: '254@72 353@73 287@73 276@73 276@73 280@73 286@73 288@73 285@73 279@73 277@120 291@120 278@120 281@120 281@120 279@140 770@196 14@196'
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
      - '941'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"She said \"hi\"\nC:\\temp\n\nSave the two lines above, exactly as written, as one note on record 9007199254740993. Then give me its reference."},{"role":"assistant","content":null,"tool_calls":[{"id":"OAjtRMdWVno6O7e60EPq7jeE0GjC9h9W","type":"function","function":{"name":"save_note","arguments":"{\"text\":\"She said \\\\\\\"hi\\\\\\\"\\\\nC:\\\\\\\\temp\",\"record_ids\":[9007199254740993]}"}}]},{"role":"tool","tool_call_id":"OAjtRMdWVno6O7e60EPq7jeE0GjC9h9W","content":"the note was saved as N-204"}],"tools":[{"type":"function","function":{"name":"save_note","description":"Save a note and attach it to records.","parameters":{"type":"object","properties":{"text":{"type":"string","description":"The note, with its line breaks"},"record_ids":{"type":"array","items":{"type":"integer"}}},"required":["text","record_ids"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1799217793,"id":"chatcmpl-dOI8Rkutwyv7thPodaJGSIAsPi3nBTrt","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"T"}}],"created":1799217793,"id":"chatcmpl-dOI8Rkutwyv7thPodaJGSIAsPi3nBTrt","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"h"}}],"created":1799217793,"id":"chatcmpl-dOI8Rkutwyv7thPodaJGSIAsPi3nBTrt","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"e"}}],"created":1799217793,"id":"chatcmpl-dOI8Rkutwyv7thPodaJGSIAsPi3nBTrt","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" note"}}],"created":1799217793,"id":"chatcmpl-dOI8Rkutwyv7thPodaJGSIAsPi3nBTrt","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"'"}}],"created":1799217793,"id":"chatcmpl-dOI8Rkutwyv7thPodaJGSIAsPi3nBTrt","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"s"}}],"created":1799217793,"id":"chatcmpl-dOI8Rkutwyv7thPodaJGSIAsPi3nBTrt","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" refere"}}],"created":1799217793,"id":"chatcmpl-dOI8Rkutwyv7thPodaJGSIAsPi3nBTrt","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"nce"}}],"created":1799217793,"id":"chatcmpl-dOI8Rkutwyv7thPodaJGSIAsPi3nBTrt","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1799217793,"id":"chatcmpl-dOI8Rkutwyv7thPodaJGSIAsPi3nBTrt","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"i"}}],"created":1799217793,"id":"chatcmpl-dOI8Rkutwyv7thPodaJGSIAsPi3nBTrt","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"s"}}],"created":1799217793,"id":"chatcmpl-dOI8Rkutwyv7thPodaJGSIAsPi3nBTrt","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" N-20"}}],"created":1799217793,"id":"chatcmpl-dOI8Rkutwyv7thPodaJGSIAsPi3nBTrt","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"4"}}],"created":1799217793,"id":"chatcmpl-dOI8Rkutwyv7thPodaJGSIAsPi3nBTrt","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1799217793,"id":"chatcmpl-dOI8Rkutwyv7thPodaJGSIAsPi3nBTrt","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1799217793,"id":"chatcmpl-dOI8Rkutwyv7thPodaJGSIAsPi3nBTrt","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1799217793,"id":"chatcmpl-dOI8Rkutwyv7thPodaJGSIAsPi3nBTrt","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":694,"total_tokens":709,"prompt_tokens_details":{"cached_tokens":531}},"timings":{"cache_n":531,"prompt_n":163,"prompt_ms":33.512,"prompt_per_token_ms":0.20559509202453988,"prompt_per_second":4863.92933874433,"predicted_n":15,"predicted_ms":120.601,"predicted_per_token_ms":8.040066666666666,"predicted_per_second":124.37707813368048}}

        data: [DONE]

    chunks: '488@213 234@213 234@213 238@213 234@213 234@213 240@213 236@213 234@252 234@252 234@252 238@253 234@253 234@253 783@286 14@286'
version: 1
