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
      - '769'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"H-1\"}"},"id":"DOyjyXAgMPNiDUOnzDVFstiqVl76Eflc"}]}}],"created":1799217778,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":19,"prompt_tokens":413,"total_tokens":432,"prompt_tokens_details":{"cached_tokens":341}},"id":"chatcmpl-WJOIglGZwbo1jnRY42YppslQCsQrH4Y6","timings":{"cache_n":341,"prompt_n":72,"prompt_ms":35.609,"prompt_per_token_ms":0.49456944444444445,"prompt_per_second":2021.9607402622933,"predicted_n":19,"predicted_ms":72.726,"predicted_per_token_ms":3.8276842105263156,"predicted_per_second":261.2545719550092}}'
    chunks: '769@232'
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
      - '737'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."},{"role":"assistant","content":null,"tool_calls":[{"id":"DOyjyXAgMPNiDUOnzDVFstiqVl76Eflc","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"H-1\"}"}}]},{"role":"tool","tool_call_id":"DOyjyXAgMPNiDUOnzDVFstiqVl76Eflc","content":"H-1 has been renamed, so call this tool again with the code H-100"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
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
      - '761'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"H-100\"}"},"id":"xHlUeJUJX3UZ35TZ8tla4lelQ632Kd2u"}]}}],"created":1799217778,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":25,"prompt_tokens":549,"total_tokens":574,"prompt_tokens_details":{"cached_tokens":414}},"id":"chatcmpl-fbi6jqYehEmtKftLW14c6QE67OiqYuPN","timings":{"cache_n":414,"prompt_n":135,"prompt_ms":43.642,"prompt_per_token_ms":0.3232740740740741,"prompt_per_second":3093.3504422345445,"predicted_n":25,"predicted_ms":127.533,"predicted_per_token_ms":5.10132,"predicted_per_second":196.0276947927203}}'
    chunks: '761@326'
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
      - '1030'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."},{"role":"assistant","content":null,"tool_calls":[{"id":"DOyjyXAgMPNiDUOnzDVFstiqVl76Eflc","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"H-1\"}"}}]},{"role":"tool","tool_call_id":"DOyjyXAgMPNiDUOnzDVFstiqVl76Eflc","content":"H-1 has been renamed, so call this tool again with the code H-100"},{"role":"assistant","content":null,"tool_calls":[{"id":"xHlUeJUJX3UZ35TZ8tla4lelQ632Kd2u","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"H-100\"}"}}]},{"role":"tool","tool_call_id":"xHlUeJUJX3UZ35TZ8tla4lelQ632Kd2u","content":"55 units of H-100 are in the basement"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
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
      - '670'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"H-1 is now H-100, and 55 units are in stock."}}],"created":1799217778,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":34,"prompt_tokens":659,"total_tokens":693,"prompt_tokens_details":{"cached_tokens":550}},"id":"chatcmpl-xoM2H5zazsSfBNDzBP2fGmkkGmsDaCQS","timings":{"cache_n":550,"prompt_n":109,"prompt_ms":63.107,"prompt_per_token_ms":0.5789633027522936,"prompt_per_second":1727.2251889647741,"predicted_n":34,"predicted_ms":258.641,"predicted_per_token_ms":7.6070882352941185,"predicted_per_second":131.45634296186606}}'
    chunks: '670@426'
version: 1
