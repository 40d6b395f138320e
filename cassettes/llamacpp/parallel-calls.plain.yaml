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
      - '410'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"How warm is it in Oslo and in Cairo? Look both up at the same time."}],"tools":[{"type":"function","function":{"name":"get_temperature","description":"Get the current temperature in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The city''s name alone, in English"}},"required":["city"]}}}],"stream":false}'
  response:
    headers:
      Keep-Alive:
      - 'timeout=5, max=100'
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '908'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_temperature","arguments":"{\"city\":\"Oslo\"}"},"id":"xLC1Ri6sQXpF6mHLbLKq19XfsI0ic0ft"},{"type":"function","function":{"name":"get_temperature","arguments":"{\"city\":\"Cairo\"}"},"id":"F5deVBD4NfjrLPDMTqL0AQIka9Ju7eve"}]}}],"created":1798899535,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":14,"prompt_tokens":282,"total_tokens":296,"prompt_tokens_details":{"cached_tokens":74}},"id":"chatcmpl-ojKxq7lrct45JMIoki7bAv5Ws4EH0Ipy","timings":{"cache_n":74,"prompt_n":208,"prompt_ms":2.819,"prompt_per_token_ms":0.013552884615384616,"prompt_per_second":73785.03015253636,"predicted_n":14,"predicted_ms":3.387,"predicted_per_token_ms":0.24192857142857144,"predicted_per_second":4133.451431945675}}'
    chunks: '908@10'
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
      - '937'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"How warm is it in Oslo and in Cairo? Look both up at the same time."},{"role":"assistant","content":null,"tool_calls":[{"id":"xLC1Ri6sQXpF6mHLbLKq19XfsI0ic0ft","type":"function","function":{"name":"get_temperature","arguments":"{\"city\":\"Oslo\"}"}},{"id":"F5deVBD4NfjrLPDMTqL0AQIka9Ju7eve","type":"function","function":{"name":"get_temperature","arguments":"{\"city\":\"Cairo\"}"}}]},{"role":"tool","tool_call_id":"xLC1Ri6sQXpF6mHLbLKq19XfsI0ic0ft","content":"14 degrees Celsius in Oslo"},{"role":"tool","tool_call_id":"F5deVBD4NfjrLPDMTqL0AQIka9Ju7eve","content":"31 degrees Celsius in Cairo"}],"tools":[{"type":"function","function":{"name":"get_temperature","description":"Get the current temperature in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The city''s name alone, in English"}},"required":["city"]}}}],"stream":false}'
  response:
    headers:
      Keep-Alive:
      - 'timeout=5, max=100'
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '653'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"It is 14 degrees in Oslo and 31 in Cairo."}}],"created":1798899535,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":415,"total_tokens":425,"prompt_tokens_details":{"cached_tokens":283}},"id":"chatcmpl-YTd4XxDcUIc7rxOax51pw2LAvbnZEh0z","timings":{"cache_n":283,"prompt_n":132,"prompt_ms":2.266,"prompt_per_token_ms":0.017166666666666667,"prompt_per_second":58252.42718446602,"predicted_n":10,"predicted_ms":2.618,"predicted_per_token_ms":0.2618,"predicted_per_second":3819.7097020626434}}'
    chunks: '653@9'
    status:
      message: OK
      code: 200
version: 1
