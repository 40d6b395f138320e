metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:35437'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:35437/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:35437'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '449'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"How warm is it in Oslo and in Cairo? Look both up at the same time."}],"tools":[{"type":"function","function":{"name":"get_temperature","description":"Get the current temperature in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The city''s name alone, in English"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    headers:
      Content-Type:
      - text/event-stream
      Date:
      - 'Sat, 02 Jan 2027 14:18:48 GMT'
    body:
      string: |+
        data: {"id":"chatcmpl-917","object":"chat.completion.chunk","created":1798899528,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_4hucu95s","index":0,"type":"function","function":{"name":"get_temperature","arguments":"{\"city\":\"Oslo\"}"}},{"id":"call_si448acb","index":1,"type":"function","function":{"name":"get_temperature","arguments":"{\"city\":\"Cairo\"}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-917","object":"chat.completion.chunk","created":1798899528,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-917","object":"chat.completion.chunk","created":1798899528,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":260,"completion_tokens":14,"total_tokens":274}}

        data: [DONE]

    chunks: '484@6 464@6'
    status:
      message: OK
      code: 200
- request:
    method: POST
    uri: http://127.0.0.1:35437/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:35437'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '900'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"How warm is it in Oslo and in Cairo? Look both up at the same time."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_4hucu95s","type":"function","function":{"name":"get_temperature","arguments":"{\"city\":\"Oslo\"}"}},{"id":"call_si448acb","type":"function","function":{"name":"get_temperature","arguments":"{\"city\":\"Cairo\"}"}}]},{"role":"tool","tool_call_id":"call_4hucu95s","content":"14 degrees Celsius in Oslo"},{"role":"tool","tool_call_id":"call_si448acb","content":"31 degrees Celsius in Cairo"}],"tools":[{"type":"function","function":{"name":"get_temperature","description":"Get the current temperature in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The city''s name alone, in English"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    headers:
      Content-Type:
      - text/event-stream
      Date:
      - 'Sat, 02 Jan 2027 14:18:48 GMT'
    body:
      string: |+
        data: {"id":"chatcmpl-699","object":"chat.completion.chunk","created":1798899528,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"It is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-699","object":"chat.completion.chunk","created":1798899528,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" 14"},"finish_reason":null}]}

        data: {"id":"chatcmpl-699","object":"chat.completion.chunk","created":1798899528,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" degree"},"finish_reason":null}]}

        data: {"id":"chatcmpl-699","object":"chat.completion.chunk","created":1798899528,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"s in"},"finish_reason":null}]}

        data: {"id":"chatcmpl-699","object":"chat.completion.chunk","created":1798899528,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" Oslo"},"finish_reason":null}]}

        data: {"id":"chatcmpl-699","object":"chat.completion.chunk","created":1798899528,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-699","object":"chat.completion.chunk","created":1798899528,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" 31"},"finish_reason":null}]}

        data: {"id":"chatcmpl-699","object":"chat.completion.chunk","created":1798899528,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" in Cairo"},"finish_reason":null}]}

        data: {"id":"chatcmpl-699","object":"chat.completion.chunk","created":1798899528,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-699","object":"chat.completion.chunk","created":1798899528,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-699","object":"chat.completion.chunk","created":1798899528,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":398,"completion_tokens":10,"total_tokens":408}}

        data: [DONE]

    chunks: '227@10 225@10 229@10 226@10 227@10 226@11 225@11 231@12 223@12 458@13'
    status:
      message: OK
      code: 200
version: 1
