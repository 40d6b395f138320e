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
      - '418'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
  response:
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
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"H-1\"}"},"id":"gtcM3rzKP1I08kZIfgIogQ17Me7OywmJ"}]}}],"created":1798899536,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":289,"total_tokens":296,"prompt_tokens_details":{"cached_tokens":248}},"id":"chatcmpl-HItUCpaDSSoPCSfb1O6FY3r5BOfnOXtQ","timings":{"cache_n":248,"prompt_n":41,"prompt_ms":3.318,"prompt_per_token_ms":0.08092682926829269,"prompt_per_second":12356.841470765523,"predicted_n":7,"predicted_ms":5.784,"predicted_per_token_ms":0.8262857142857143,"predicted_per_second":1210.2351313969573}}'
    chunks: '766@12'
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
      - '737'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."},{"role":"assistant","content":null,"tool_calls":[{"id":"gtcM3rzKP1I08kZIfgIogQ17Me7OywmJ","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"H-1\"}"}}]},{"role":"tool","tool_call_id":"gtcM3rzKP1I08kZIfgIogQ17Me7OywmJ","content":"H-1 has been renamed, so call this tool again with the code H-100"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
  response:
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
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"H-100\"}"},"id":"lwooYR8u0Ur0ti58mv0BW6M5PgEpwcnf"}]}}],"created":1798899536,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":376,"total_tokens":383,"prompt_tokens_details":{"cached_tokens":289}},"id":"chatcmpl-QFCeGdiOPxr6AH0TjRTfjWi6pgMVEflz","timings":{"cache_n":289,"prompt_n":87,"prompt_ms":1.662,"prompt_per_token_ms":0.019103448275862068,"prompt_per_second":52346.57039711192,"predicted_n":7,"predicted_ms":1.931,"predicted_per_token_ms":0.27585714285714286,"predicted_per_second":3625.064733298809}}'
    chunks: '768@10'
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
      - '1030'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."},{"role":"assistant","content":null,"tool_calls":[{"id":"gtcM3rzKP1I08kZIfgIogQ17Me7OywmJ","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"H-1\"}"}}]},{"role":"tool","tool_call_id":"gtcM3rzKP1I08kZIfgIogQ17Me7OywmJ","content":"H-1 has been renamed, so call this tool again with the code H-100"},{"role":"assistant","content":null,"tool_calls":[{"id":"lwooYR8u0Ur0ti58mv0BW6M5PgEpwcnf","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"H-100\"}"}}]},{"role":"tool","tool_call_id":"lwooYR8u0Ur0ti58mv0BW6M5PgEpwcnf","content":"55 units of H-100 are in the basement"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
  response:
    headers:
      Keep-Alive:
      - 'timeout=5, max=100'
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '654'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"H-1 is now H-100, and 55 units are in stock."}}],"created":1798899536,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":430,"total_tokens":440,"prompt_tokens_details":{"cached_tokens":377}},"id":"chatcmpl-PRjjXHiU9s0aPim49a64wLDBj6zF19V9","timings":{"cache_n":377,"prompt_n":53,"prompt_ms":8.296,"prompt_per_token_ms":0.15652830188679245,"prompt_per_second":6388.621022179364,"predicted_n":10,"predicted_ms":6.843,"predicted_per_token_ms":0.6843,"predicted_per_second":1461.3473622680112}}'
    chunks: '654@20'
    status:
      message: OK
      code: 200
version: 1
