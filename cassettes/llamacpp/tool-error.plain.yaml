metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:45211'
      model: stand-in
      server: llama.cpp b1-3c585b3
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:45211/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:45211'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '418'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Keep-Alive:
      - 'timeout=5, max=100'
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '766'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"H-1\"}"},"id":"dVrd49fySJmLoekdNoyamMiHdJDYf9yY"}]}}],"created":1798899766,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":289,"total_tokens":296,"prompt_tokens_details":{"cached_tokens":248}},"id":"chatcmpl-ccRERCQwl8L0u1mMC9uqqSLuNP3XFCeX","timings":{"cache_n":248,"prompt_n":41,"prompt_ms":3.292,"prompt_per_token_ms":0.08029268292682927,"prompt_per_second":12454.434993924666,"predicted_n":7,"predicted_ms":1.588,"predicted_per_token_ms":0.22685714285714287,"predicted_per_second":4408.060453400504}}'
    chunks: '766@9'
- request:
    method: POST
    uri: http://127.0.0.1:45211/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:45211'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '737'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."},{"role":"assistant","content":null,"tool_calls":[{"id":"dVrd49fySJmLoekdNoyamMiHdJDYf9yY","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"H-1\"}"}}]},{"role":"tool","tool_call_id":"dVrd49fySJmLoekdNoyamMiHdJDYf9yY","content":"H-1 has been renamed, so call this tool again with the code H-100"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Keep-Alive:
      - 'timeout=5, max=100'
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '768'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"H-100\"}"},"id":"RoaG20v5J2jbuJh738P1XAPCASFqJ35b"}]}}],"created":1798899766,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":376,"total_tokens":383,"prompt_tokens_details":{"cached_tokens":289}},"id":"chatcmpl-NFUTlzHUDntkiZLLnNrTl9hqTVBeaD6o","timings":{"cache_n":289,"prompt_n":87,"prompt_ms":1.627,"prompt_per_token_ms":0.018701149425287358,"prompt_per_second":53472.64904732637,"predicted_n":7,"predicted_ms":1.707,"predicted_per_token_ms":0.24385714285714286,"predicted_per_second":4100.761570005858}}'
    chunks: '768@7'
- request:
    method: POST
    uri: http://127.0.0.1:45211/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:45211'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '1030'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."},{"role":"assistant","content":null,"tool_calls":[{"id":"dVrd49fySJmLoekdNoyamMiHdJDYf9yY","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"H-1\"}"}}]},{"role":"tool","tool_call_id":"dVrd49fySJmLoekdNoyamMiHdJDYf9yY","content":"H-1 has been renamed, so call this tool again with the code H-100"},{"role":"assistant","content":null,"tool_calls":[{"id":"RoaG20v5J2jbuJh738P1XAPCASFqJ35b","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"H-100\"}"}}]},{"role":"tool","tool_call_id":"RoaG20v5J2jbuJh738P1XAPCASFqJ35b","content":"55 units of H-100 are in the basement"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Keep-Alive:
      - 'timeout=5, max=100'
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '667'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"H-1 is now H-100, and 55 units are in stock."}}],"created":1798899766,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":430,"total_tokens":440,"prompt_tokens_details":{"cached_tokens":377}},"id":"chatcmpl-8YeYvzansGuTYYeRPlW7stzS5OTDm054","timings":{"cache_n":377,"prompt_n":53,"prompt_ms":5.714,"prompt_per_token_ms":0.10781132075471699,"prompt_per_second":9275.463773188658,"predicted_n":10,"predicted_ms":2.583,"predicted_per_token_ms":0.25830000000000003,"predicted_per_second":3871.4672861014324}}'
    chunks: '667@13'
version: 1
