metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-06'
      host: '127.0.0.1:44075'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:44075/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:44075'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '410'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"How warm is it in Oslo and in Cairo? Look both up at the same time."}],"tools":[{"type":"function","function":{"name":"get_temperature","description":"Get the current temperature in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The city''s name alone, in English"}},"required":["city"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:41:20 GMT'
      Content-Length:
      - '553'
    body:
      string: |+
        {"id":"chatcmpl-736","object":"chat.completion","created":1799217680,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_s2mby5zf","index":0,"type":"function","function":{"name":"get_temperature","arguments":"{\"city\":\"Oslo\"}"}},{"id":"call_l4xgfijb","index":1,"type":"function","function":{"name":"get_temperature","arguments":"{\"city\":\"Cairo\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":383,"completion_tokens":23,"total_tokens":406}}
    chunks: '553@184'
- request:
    method: POST
    uri: http://127.0.0.1:44075/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:44075'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '861'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"How warm is it in Oslo and in Cairo? Look both up at the same time."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_s2mby5zf","type":"function","function":{"name":"get_temperature","arguments":"{\"city\":\"Oslo\"}"}},{"id":"call_l4xgfijb","type":"function","function":{"name":"get_temperature","arguments":"{\"city\":\"Cairo\"}"}}]},{"role":"tool","tool_call_id":"call_s2mby5zf","content":"14 degrees Celsius in Oslo"},{"role":"tool","tool_call_id":"call_l4xgfijb","content":"31 degrees Celsius in Cairo"}],"tools":[{"type":"function","function":{"name":"get_temperature","description":"Get the current temperature in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The city''s name alone, in English"}},"required":["city"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:41:20 GMT'
      Content-Length:
      - '326'
    body:
      string: |+
        {"id":"chatcmpl-339","object":"chat.completion","created":1799217680,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"It is 14 degrees in Oslo and 31 in Cairo."},"finish_reason":"stop"}],"usage":{"prompt_tokens":600,"completion_tokens":23,"total_tokens":623}}
    chunks: '326@248'
version: 1
