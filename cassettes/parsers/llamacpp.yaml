metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      model: stand-in
      server: llama.cpp b1-3c585b3
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial. llama-server''s call grammar is off, so that its parser meets the text unaltered.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:40137/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:40137'
      Accept:
      - '*/*'
      Accept-Encoding:
      - 'gzip, deflate, br, zstd'
      User-Agent:
      - python-httpx/0.29.0
      connection:
      - close
      Content-Length:
      - '957'
      Content-Type:
      - application/json
    body: '{"model":"stand-in","messages":[{"role":"user","content":"One call"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"","parameters":{"type":"object","properties":{"city":{"type":"string"}}}}},{"type":"function","function":{"name":"Calendar.create_event","description":"","parameters":{"type":"object","properties":{"title":{"type":"string"}}}}},{"type":"function","function":{"name":"resolve-library-id","description":"","parameters":{"type":"object","properties":{"name":{"type":"string"}}}}},{"type":"function","function":{"name":"add","description":"","parameters":{"type":"object","properties":{"a":{"type":"integer"},"b":{"type":"integer"}}}}},{"type":"function","function":{"name":"run","description":"","parameters":{"type":"object","properties":{"command":{"type":"string"},"flag":{"type":"boolean"},"option":{"type":["integer","null"]},"from":{"type":"integer"},"month":{"type":"integer"},"items":{"type":"array"}}}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Connection:
      - close
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '770'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":\"Paris\"}"},"id":"ECnoQ5BWl4v0jLwpVvSvURqDLAGgBQfc"}]}}],"created":1798899752,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":791,"total_tokens":797,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-fJvsOkojVLChK6TJ36Aggny8b3wyrmK8","timings":{"cache_n":0,"prompt_n":791,"prompt_ms":54.703,"prompt_per_token_ms":0.06915676359039191,"prompt_per_second":14459.901650732134,"predicted_n":6,"predicted_ms":1.751,"predicted_per_token_ms":0.29183333333333333,"predicted_per_second":3426.6133637921193}}'
    chunks: '770@67'
- request:
    method: POST
    uri: http://127.0.0.1:40137/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:40137'
      Accept:
      - '*/*'
      Accept-Encoding:
      - 'gzip, deflate, br, zstd'
      User-Agent:
      - python-httpx/0.29.0
      connection:
      - close
      Content-Length:
      - '960'
      Content-Type:
      - application/json
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Dotted name"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"","parameters":{"type":"object","properties":{"city":{"type":"string"}}}}},{"type":"function","function":{"name":"Calendar.create_event","description":"","parameters":{"type":"object","properties":{"title":{"type":"string"}}}}},{"type":"function","function":{"name":"resolve-library-id","description":"","parameters":{"type":"object","properties":{"name":{"type":"string"}}}}},{"type":"function","function":{"name":"add","description":"","parameters":{"type":"object","properties":{"a":{"type":"integer"},"b":{"type":"integer"}}}}},{"type":"function","function":{"name":"run","description":"","parameters":{"type":"object","properties":{"command":{"type":"string"},"flag":{"type":"boolean"},"option":{"type":["integer","null"]},"from":{"type":"integer"},"month":{"type":"integer"},"items":{"type":"array"}}}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Connection:
      - close
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '764'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"Calendar.create_event","arguments":"{\"title\":\"demo\"}"},"id":"Ci6hiBaoZOdGCAafb3yrkloXlLC5YGGf"}]}}],"created":1798899752,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":791,"total_tokens":800,"prompt_tokens_details":{"cached_tokens":790}},"id":"chatcmpl-nsLfzgdi19bSAJqrRGmeUpZOtLXY3Cno","timings":{"cache_n":790,"prompt_n":1,"prompt_ms":0.518,"prompt_per_token_ms":0.518,"prompt_per_second":1930.5019305019305,"predicted_n":9,"predicted_ms":2.53,"predicted_per_token_ms":0.2811111111111111,"predicted_per_second":3557.312252964427}}'
    chunks: '764@25'
- request:
    method: POST
    uri: http://127.0.0.1:40137/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:40137'
      Accept:
      - '*/*'
      Accept-Encoding:
      - 'gzip, deflate, br, zstd'
      User-Agent:
      - python-httpx/0.29.0
      connection:
      - close
      Content-Length:
      - '964'
      Content-Type:
      - application/json
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Hyphenated name"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"","parameters":{"type":"object","properties":{"city":{"type":"string"}}}}},{"type":"function","function":{"name":"Calendar.create_event","description":"","parameters":{"type":"object","properties":{"title":{"type":"string"}}}}},{"type":"function","function":{"name":"resolve-library-id","description":"","parameters":{"type":"object","properties":{"name":{"type":"string"}}}}},{"type":"function","function":{"name":"add","description":"","parameters":{"type":"object","properties":{"a":{"type":"integer"},"b":{"type":"integer"}}}}},{"type":"function","function":{"name":"run","description":"","parameters":{"type":"object","properties":{"command":{"type":"string"},"flag":{"type":"boolean"},"option":{"type":["integer","null"]},"from":{"type":"integer"},"month":{"type":"integer"},"items":{"type":"array"}}}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Connection:
      - close
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '765'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"resolve-library-id","arguments":"{\"name\":\"astro\"}"},"id":"43ngLjQTxMuFP50Ff8crfsyDTbxmgBpr"}]}}],"created":1798899752,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":791,"total_tokens":802,"prompt_tokens_details":{"cached_tokens":790}},"id":"chatcmpl-RmZi5m7ng1tS7JjLwpt2GN1yMzpkBN8k","timings":{"cache_n":790,"prompt_n":1,"prompt_ms":0.531,"prompt_per_token_ms":0.531,"prompt_per_second":1883.2391713747645,"predicted_n":11,"predicted_ms":3.253,"predicted_per_token_ms":0.2957272727272727,"predicted_per_second":3381.4940055333536}}'
    chunks: '765@22'
- request:
    method: POST
    uri: http://127.0.0.1:40137/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:40137'
      Accept:
      - '*/*'
      Accept-Encoding:
      - 'gzip, deflate, br, zstd'
      User-Agent:
      - python-httpx/0.29.0
      connection:
      - close
      Content-Length:
      - '962'
      Content-Type:
      - application/json
    body: '{"model":"stand-in","messages":[{"role":"user","content":"JSON literals"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"","parameters":{"type":"object","properties":{"city":{"type":"string"}}}}},{"type":"function","function":{"name":"Calendar.create_event","description":"","parameters":{"type":"object","properties":{"title":{"type":"string"}}}}},{"type":"function","function":{"name":"resolve-library-id","description":"","parameters":{"type":"object","properties":{"name":{"type":"string"}}}}},{"type":"function","function":{"name":"add","description":"","parameters":{"type":"object","properties":{"a":{"type":"integer"},"b":{"type":"integer"}}}}},{"type":"function","function":{"name":"run","description":"","parameters":{"type":"object","properties":{"command":{"type":"string"},"flag":{"type":"boolean"},"option":{"type":["integer","null"]},"from":{"type":"integer"},"month":{"type":"integer"},"items":{"type":"array"}}}}}]}'
  response:
    status:
      code: 500
      message: Internal Server Error
    headers:
      Connection:
      - close
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '135'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"error":{"code":500,"message":"Failed to parse input at pos 42: run(flag=true, option=null)]<|tool_call_end|>","type":"server_error"}}'
    chunks: '135@20'
- request:
    method: POST
    uri: http://127.0.0.1:40137/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:40137'
      Accept:
      - '*/*'
      Accept-Encoding:
      - 'gzip, deflate, br, zstd'
      User-Agent:
      - python-httpx/0.29.0
      connection:
      - close
      Content-Length:
      - '964'
      Content-Type:
      - application/json
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Python literals"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"","parameters":{"type":"object","properties":{"city":{"type":"string"}}}}},{"type":"function","function":{"name":"Calendar.create_event","description":"","parameters":{"type":"object","properties":{"title":{"type":"string"}}}}},{"type":"function","function":{"name":"resolve-library-id","description":"","parameters":{"type":"object","properties":{"name":{"type":"string"}}}}},{"type":"function","function":{"name":"add","description":"","parameters":{"type":"object","properties":{"a":{"type":"integer"},"b":{"type":"integer"}}}}},{"type":"function","function":{"name":"run","description":"","parameters":{"type":"object","properties":{"command":{"type":"string"},"flag":{"type":"boolean"},"option":{"type":["integer","null"]},"from":{"type":"integer"},"month":{"type":"integer"},"items":{"type":"array"}}}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Connection:
      - close
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '758'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"run","arguments":"{\"flag\":True,\"option\":None}"},"id":"5q8Ulg1o18WHjE7CquK5TZ0coudE7bH1"}]}}],"created":1798899752,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":791,"total_tokens":798,"prompt_tokens_details":{"cached_tokens":790}},"id":"chatcmpl-yAHQKTLoaZNDA9QHJ8qv3o7Al2j3RU15","timings":{"cache_n":790,"prompt_n":1,"prompt_ms":0.499,"prompt_per_token_ms":0.499,"prompt_per_second":2004.0080160320642,"predicted_n":7,"predicted_ms":6.009,"predicted_per_token_ms":0.8584285714285714,"predicted_per_second":1164.919287735064}}'
    chunks: '758@18'
- request:
    method: POST
    uri: http://127.0.0.1:40137/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:40137'
      Accept:
      - '*/*'
      Accept-Encoding:
      - 'gzip, deflate, br, zstd'
      User-Agent:
      - python-httpx/0.29.0
      connection:
      - close
      Content-Length:
      - '956'
      Content-Type:
      - application/json
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Escapes"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"","parameters":{"type":"object","properties":{"city":{"type":"string"}}}}},{"type":"function","function":{"name":"Calendar.create_event","description":"","parameters":{"type":"object","properties":{"title":{"type":"string"}}}}},{"type":"function","function":{"name":"resolve-library-id","description":"","parameters":{"type":"object","properties":{"name":{"type":"string"}}}}},{"type":"function","function":{"name":"add","description":"","parameters":{"type":"object","properties":{"a":{"type":"integer"},"b":{"type":"integer"}}}}},{"type":"function","function":{"name":"run","description":"","parameters":{"type":"object","properties":{"command":{"type":"string"},"flag":{"type":"boolean"},"option":{"type":["integer","null"]},"from":{"type":"integer"},"month":{"type":"integer"},"items":{"type":"array"}}}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Connection:
      - close
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '778'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"run","arguments":"{\"command\":\"one\\\\ntwo \\\\\\\"three\\\\\\\"\"}"},"id":"grhlbF2ZI8ZZwOjBLn5lLPOyS5QMugg1"}]}}],"created":1798899752,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":791,"total_tokens":800,"prompt_tokens_details":{"cached_tokens":790}},"id":"chatcmpl-JtemHI0SFPlItwG70fg532cYXgjnKO6g","timings":{"cache_n":790,"prompt_n":1,"prompt_ms":1.448,"prompt_per_token_ms":1.448,"prompt_per_second":690.6077348066299,"predicted_n":9,"predicted_ms":5.166,"predicted_per_token_ms":0.5740000000000001,"predicted_per_second":1742.1602787456445}}'
    chunks: '778@14'
- request:
    method: POST
    uri: http://127.0.0.1:40137/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:40137'
      Accept:
      - '*/*'
      Accept-Encoding:
      - 'gzip, deflate, br, zstd'
      User-Agent:
      - python-httpx/0.29.0
      connection:
      - close
      Content-Length:
      - '969'
      Content-Type:
      - application/json
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Escaped single quote"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"","parameters":{"type":"object","properties":{"city":{"type":"string"}}}}},{"type":"function","function":{"name":"Calendar.create_event","description":"","parameters":{"type":"object","properties":{"title":{"type":"string"}}}}},{"type":"function","function":{"name":"resolve-library-id","description":"","parameters":{"type":"object","properties":{"name":{"type":"string"}}}}},{"type":"function","function":{"name":"add","description":"","parameters":{"type":"object","properties":{"a":{"type":"integer"},"b":{"type":"integer"}}}}},{"type":"function","function":{"name":"run","description":"","parameters":{"type":"object","properties":{"command":{"type":"string"},"flag":{"type":"boolean"},"option":{"type":["integer","null"]},"from":{"type":"integer"},"month":{"type":"integer"},"items":{"type":"array"}}}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Connection:
      - close
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '756'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"run","arguments":"{\"command\":\"it\\\\''s\"}"},"id":"BV29fL0TRFKLN0MJzbJkH2iCiRsgdLmV"}]}}],"created":1798899752,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":791,"total_tokens":802,"prompt_tokens_details":{"cached_tokens":790}},"id":"chatcmpl-KHrQgRK5NQF4I28uRAClciJibkFsblUg","timings":{"cache_n":790,"prompt_n":1,"prompt_ms":0.473,"prompt_per_token_ms":0.473,"prompt_per_second":2114.1649048625795,"predicted_n":11,"predicted_ms":3.221,"predicted_per_token_ms":0.2928181818181818,"predicted_per_second":3415.0884818379386}}'
    chunks: '756@9'
- request:
    method: POST
    uri: http://127.0.0.1:40137/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:40137'
      Accept:
      - '*/*'
      Accept-Encoding:
      - 'gzip, deflate, br, zstd'
      User-Agent:
      - python-httpx/0.29.0
      connection:
      - close
      Content-Length:
      - '972'
      Content-Type:
      - application/json
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Raw newline in a string"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"","parameters":{"type":"object","properties":{"city":{"type":"string"}}}}},{"type":"function","function":{"name":"Calendar.create_event","description":"","parameters":{"type":"object","properties":{"title":{"type":"string"}}}}},{"type":"function","function":{"name":"resolve-library-id","description":"","parameters":{"type":"object","properties":{"name":{"type":"string"}}}}},{"type":"function","function":{"name":"add","description":"","parameters":{"type":"object","properties":{"a":{"type":"integer"},"b":{"type":"integer"}}}}},{"type":"function","function":{"name":"run","description":"","parameters":{"type":"object","properties":{"command":{"type":"string"},"flag":{"type":"boolean"},"option":{"type":["integer","null"]},"from":{"type":"integer"},"month":{"type":"integer"},"items":{"type":"array"}}}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Connection:
      - close
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '753'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"run","arguments":"{\"command\":\"one\\ntwo\"}"},"id":"wY43Sbm6e3YtOQN5u2TyM9hkWObBpDLz"}]}}],"created":1798899752,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":791,"total_tokens":798,"prompt_tokens_details":{"cached_tokens":790}},"id":"chatcmpl-HtEaDpASj9d6ixKQyex5IBlZDQsPa2Om","timings":{"cache_n":790,"prompt_n":1,"prompt_ms":0.482,"prompt_per_token_ms":0.482,"prompt_per_second":2074.688796680498,"predicted_n":7,"predicted_ms":5.954,"predicted_per_token_ms":0.8505714285714285,"predicted_per_second":1175.680214981525}}'
    chunks: '753@22'
- request:
    method: POST
    uri: http://127.0.0.1:40137/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:40137'
      Accept:
      - '*/*'
      Accept-Encoding:
      - 'gzip, deflate, br, zstd'
      User-Agent:
      - python-httpx/0.29.0
      connection:
      - close
      Content-Length:
      - '972'
      Content-Type:
      - application/json
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Unescaped nested quotes"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"","parameters":{"type":"object","properties":{"city":{"type":"string"}}}}},{"type":"function","function":{"name":"Calendar.create_event","description":"","parameters":{"type":"object","properties":{"title":{"type":"string"}}}}},{"type":"function","function":{"name":"resolve-library-id","description":"","parameters":{"type":"object","properties":{"name":{"type":"string"}}}}},{"type":"function","function":{"name":"add","description":"","parameters":{"type":"object","properties":{"a":{"type":"integer"},"b":{"type":"integer"}}}}},{"type":"function","function":{"name":"run","description":"","parameters":{"type":"object","properties":{"command":{"type":"string"},"flag":{"type":"boolean"},"option":{"type":["integer","null"]},"from":{"type":"integer"},"month":{"type":"integer"},"items":{"type":"array"}}}}}]}'
  response:
    status:
      code: 500
      message: Internal Server Error
    headers:
      Connection:
      - close
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '141'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"error":{"code":500,"message":"Failed to parse input at pos 42: run(command=''sed -n ''1,9p'' f.py'')]<|tool_call_end|>","type":"server_error"}}'
    chunks: '141@19'
- request:
    method: POST
    uri: http://127.0.0.1:40137/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:40137'
      Accept:
      - '*/*'
      Accept-Encoding:
      - 'gzip, deflate, br, zstd'
      User-Agent:
      - python-httpx/0.29.0
      connection:
      - close
      Content-Length:
      - '980'
      Content-Type:
      - application/json
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Keyword as a name, leading zero"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"","parameters":{"type":"object","properties":{"city":{"type":"string"}}}}},{"type":"function","function":{"name":"Calendar.create_event","description":"","parameters":{"type":"object","properties":{"title":{"type":"string"}}}}},{"type":"function","function":{"name":"resolve-library-id","description":"","parameters":{"type":"object","properties":{"name":{"type":"string"}}}}},{"type":"function","function":{"name":"add","description":"","parameters":{"type":"object","properties":{"a":{"type":"integer"},"b":{"type":"integer"}}}}},{"type":"function","function":{"name":"run","description":"","parameters":{"type":"object","properties":{"command":{"type":"string"},"flag":{"type":"boolean"},"option":{"type":["integer","null"]},"from":{"type":"integer"},"month":{"type":"integer"},"items":{"type":"array"}}}}}]}'
  response:
    status:
      code: 500
      message: Internal Server Error
    headers:
      Connection:
      - close
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '129'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"error":{"code":500,"message":"Failed to parse input at pos 42: run(from=1, month=07)]<|tool_call_end|>","type":"server_error"}}'
    chunks: '129@21'
- request:
    method: POST
    uri: http://127.0.0.1:40137/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:40137'
      Accept:
      - '*/*'
      Accept-Encoding:
      - 'gzip, deflate, br, zstd'
      User-Agent:
      - python-httpx/0.29.0
      connection:
      - close
      Content-Length:
      - '954'
      Content-Type:
      - application/json
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Tuple"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"","parameters":{"type":"object","properties":{"city":{"type":"string"}}}}},{"type":"function","function":{"name":"Calendar.create_event","description":"","parameters":{"type":"object","properties":{"title":{"type":"string"}}}}},{"type":"function","function":{"name":"resolve-library-id","description":"","parameters":{"type":"object","properties":{"name":{"type":"string"}}}}},{"type":"function","function":{"name":"add","description":"","parameters":{"type":"object","properties":{"a":{"type":"integer"},"b":{"type":"integer"}}}}},{"type":"function","function":{"name":"run","description":"","parameters":{"type":"object","properties":{"command":{"type":"string"},"flag":{"type":"boolean"},"option":{"type":["integer","null"]},"from":{"type":"integer"},"month":{"type":"integer"},"items":{"type":"array"}}}}}]}'
  response:
    status:
      code: 500
      message: Internal Server Error
    headers:
      Connection:
      - close
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '129'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"error":{"code":500,"message":"Failed to parse input at pos 42: run(items=(800, 600))]<|tool_call_end|>","type":"server_error"}}'
    chunks: '129@9'
- request:
    method: POST
    uri: http://127.0.0.1:40137/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:40137'
      Accept:
      - '*/*'
      Accept-Encoding:
      - 'gzip, deflate, br, zstd'
      User-Agent:
      - python-httpx/0.29.0
      connection:
      - close
      Content-Length:
      - '968'
      Content-Type:
      - application/json
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Positional argument"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"","parameters":{"type":"object","properties":{"city":{"type":"string"}}}}},{"type":"function","function":{"name":"Calendar.create_event","description":"","parameters":{"type":"object","properties":{"title":{"type":"string"}}}}},{"type":"function","function":{"name":"resolve-library-id","description":"","parameters":{"type":"object","properties":{"name":{"type":"string"}}}}},{"type":"function","function":{"name":"add","description":"","parameters":{"type":"object","properties":{"a":{"type":"integer"},"b":{"type":"integer"}}}}},{"type":"function","function":{"name":"run","description":"","parameters":{"type":"object","properties":{"command":{"type":"string"},"flag":{"type":"boolean"},"option":{"type":["integer","null"]},"from":{"type":"integer"},"month":{"type":"integer"},"items":{"type":"array"}}}}}]}'
  response:
    status:
      code: 500
      message: Internal Server Error
    headers:
      Connection:
      - close
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '129'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"error":{"code":500,"message":"Failed to parse input at pos 42: get_weather(\"Lima\")]<|tool_call_end|>","type":"server_error"}}'
    chunks: '129@20'
- request:
    method: POST
    uri: http://127.0.0.1:40137/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:40137'
      Accept:
      - '*/*'
      Accept-Encoding:
      - 'gzip, deflate, br, zstd'
      User-Agent:
      - python-httpx/0.29.0
      connection:
      - close
      Content-Length:
      - '970'
      Content-Type:
      - application/json
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Call without brackets"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"","parameters":{"type":"object","properties":{"city":{"type":"string"}}}}},{"type":"function","function":{"name":"Calendar.create_event","description":"","parameters":{"type":"object","properties":{"title":{"type":"string"}}}}},{"type":"function","function":{"name":"resolve-library-id","description":"","parameters":{"type":"object","properties":{"name":{"type":"string"}}}}},{"type":"function","function":{"name":"add","description":"","parameters":{"type":"object","properties":{"a":{"type":"integer"},"b":{"type":"integer"}}}}},{"type":"function","function":{"name":"run","description":"","parameters":{"type":"object","properties":{"command":{"type":"string"},"flag":{"type":"boolean"},"option":{"type":["integer","null"]},"from":{"type":"integer"},"month":{"type":"integer"},"items":{"type":"array"}}}}}]}'
  response:
    status:
      code: 500
      message: Internal Server Error
    headers:
      Connection:
      - close
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '133'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"error":{"code":500,"message":"Failed to parse input at pos 41: get_weather(city=\"Bern\")<|tool_call_end|>","type":"server_error"}}'
    chunks: '133@19'
- request:
    method: POST
    uri: http://127.0.0.1:40137/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:40137'
      Accept:
      - '*/*'
      Accept-Encoding:
      - 'gzip, deflate, br, zstd'
      User-Agent:
      - python-httpx/0.29.0
      connection:
      - close
      Content-Length:
      - '959'
      Content-Type:
      - application/json
    body: '{"model":"stand-in","messages":[{"role":"user","content":"No markers"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"","parameters":{"type":"object","properties":{"city":{"type":"string"}}}}},{"type":"function","function":{"name":"Calendar.create_event","description":"","parameters":{"type":"object","properties":{"title":{"type":"string"}}}}},{"type":"function","function":{"name":"resolve-library-id","description":"","parameters":{"type":"object","properties":{"name":{"type":"string"}}}}},{"type":"function","function":{"name":"add","description":"","parameters":{"type":"object","properties":{"a":{"type":"integer"},"b":{"type":"integer"}}}}},{"type":"function","function":{"name":"run","description":"","parameters":{"type":"object","properties":{"command":{"type":"string"},"flag":{"type":"boolean"},"option":{"type":["integer","null"]},"from":{"type":"integer"},"month":{"type":"integer"},"items":{"type":"array"}}}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Connection:
      - close
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '635'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"[get_weather(city=\"Kyiv\")]"}}],"created":1798899752,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":791,"total_tokens":802,"prompt_tokens_details":{"cached_tokens":790}},"id":"chatcmpl-HKkJmbsmH55k7V7XM3kRbZiFYClMEstE","timings":{"cache_n":790,"prompt_n":1,"prompt_ms":0.486,"prompt_per_token_ms":0.486,"prompt_per_second":2057.61316872428,"predicted_n":11,"predicted_ms":3.153,"predicted_per_token_ms":0.28663636363636363,"predicted_per_second":3488.7408816999687}}'
    chunks: '635@8'
- request:
    method: POST
    uri: http://127.0.0.1:40137/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:40137'
      Accept:
      - '*/*'
      Accept-Encoding:
      - 'gzip, deflate, br, zstd'
      User-Agent:
      - python-httpx/0.29.0
      connection:
      - close
      Content-Length:
      - '962'
      Content-Type:
      - application/json
    body: '{"model":"stand-in","messages":[{"role":"user","content":"No end marker"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"","parameters":{"type":"object","properties":{"city":{"type":"string"}}}}},{"type":"function","function":{"name":"Calendar.create_event","description":"","parameters":{"type":"object","properties":{"title":{"type":"string"}}}}},{"type":"function","function":{"name":"resolve-library-id","description":"","parameters":{"type":"object","properties":{"name":{"type":"string"}}}}},{"type":"function","function":{"name":"add","description":"","parameters":{"type":"object","properties":{"a":{"type":"integer"},"b":{"type":"integer"}}}}},{"type":"function","function":{"name":"run","description":"","parameters":{"type":"object","properties":{"command":{"type":"string"},"flag":{"type":"boolean"},"option":{"type":["integer","null"]},"from":{"type":"integer"},"month":{"type":"integer"},"items":{"type":"array"}}}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Connection:
      - close
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '741'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":\"Riga\"}"},"id":"Jz21C5ca5Q4Y8YgI4bueUDNCHNR3nizr"}]}}],"created":1798899752,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":791,"total_tokens":799,"prompt_tokens_details":{"cached_tokens":790}},"id":"chatcmpl-BBxnqO5rUQZKSYQrc0sTdyEyH6LATMLl","timings":{"cache_n":790,"prompt_n":1,"prompt_ms":0.47,"prompt_per_token_ms":0.47,"prompt_per_second":2127.6595744680853,"predicted_n":8,"predicted_ms":2.214,"predicted_per_token_ms":0.27675,"predicted_per_second":3613.369467028004}}'
    chunks: '741@7'
- request:
    method: POST
    uri: http://127.0.0.1:40137/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:40137'
      Accept:
      - '*/*'
      Accept-Encoding:
      - 'gzip, deflate, br, zstd'
      User-Agent:
      - python-httpx/0.29.0
      connection:
      - close
      Content-Length:
      - '961'
      Content-Type:
      - application/json
    body: '{"model":"stand-in","messages":[{"role":"user","content":"JSON payload"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"","parameters":{"type":"object","properties":{"city":{"type":"string"}}}}},{"type":"function","function":{"name":"Calendar.create_event","description":"","parameters":{"type":"object","properties":{"title":{"type":"string"}}}}},{"type":"function","function":{"name":"resolve-library-id","description":"","parameters":{"type":"object","properties":{"name":{"type":"string"}}}}},{"type":"function","function":{"name":"add","description":"","parameters":{"type":"object","properties":{"a":{"type":"integer"},"b":{"type":"integer"}}}}},{"type":"function","function":{"name":"run","description":"","parameters":{"type":"object","properties":{"command":{"type":"string"},"flag":{"type":"boolean"},"option":{"type":["integer","null"]},"from":{"type":"integer"},"month":{"type":"integer"},"items":{"type":"array"}}}}}]}'
  response:
    status:
      code: 500
      message: Internal Server Error
    headers:
      Connection:
      - close
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '172'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"error":{"code":500,"message":"Failed to parse input at pos 42: {\"name\": \"get_weather\", \"arguments\": {\"city\": \"Baku\"}}]<|tool_call_end|>","type":"server_error"}}'
    chunks: '172@17'
- request:
    method: POST
    uri: http://127.0.0.1:40137/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:40137'
      Accept:
      - '*/*'
      Accept-Encoding:
      - 'gzip, deflate, br, zstd'
      User-Agent:
      - python-httpx/0.29.0
      connection:
      - close
      Content-Length:
      - '964'
      Content-Type:
      - application/json
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Undeclared tool"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"","parameters":{"type":"object","properties":{"city":{"type":"string"}}}}},{"type":"function","function":{"name":"Calendar.create_event","description":"","parameters":{"type":"object","properties":{"title":{"type":"string"}}}}},{"type":"function","function":{"name":"resolve-library-id","description":"","parameters":{"type":"object","properties":{"name":{"type":"string"}}}}},{"type":"function","function":{"name":"add","description":"","parameters":{"type":"object","properties":{"a":{"type":"integer"},"b":{"type":"integer"}}}}},{"type":"function","function":{"name":"run","description":"","parameters":{"type":"object","properties":{"command":{"type":"string"},"flag":{"type":"boolean"},"option":{"type":["integer","null"]},"from":{"type":"integer"},"month":{"type":"integer"},"items":{"type":"array"}}}}}]}'
  response:
    status:
      code: 500
      message: Internal Server Error
    headers:
      Connection:
      - close
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '124'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"error":{"code":500,"message":"Failed to parse input at pos 42: launch(target=1)]<|tool_call_end|>","type":"server_error"}}'
    chunks: '124@9'
- request:
    method: POST
    uri: http://127.0.0.1:40137/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:40137'
      Accept:
      - '*/*'
      Accept-Encoding:
      - 'gzip, deflate, br, zstd'
      User-Agent:
      - python-httpx/0.29.0
      connection:
      - close
      Content-Length:
      - '975'
      Content-Type:
      - application/json
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Prose after the end marker"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"","parameters":{"type":"object","properties":{"city":{"type":"string"}}}}},{"type":"function","function":{"name":"Calendar.create_event","description":"","parameters":{"type":"object","properties":{"title":{"type":"string"}}}}},{"type":"function","function":{"name":"resolve-library-id","description":"","parameters":{"type":"object","properties":{"name":{"type":"string"}}}}},{"type":"function","function":{"name":"add","description":"","parameters":{"type":"object","properties":{"a":{"type":"integer"},"b":{"type":"integer"}}}}},{"type":"function","function":{"name":"run","description":"","parameters":{"type":"object","properties":{"command":{"type":"string"},"flag":{"type":"boolean"},"option":{"type":["integer","null"]},"from":{"type":"integer"},"month":{"type":"integer"},"items":{"type":"array"}}}}}]}'
  response:
    status:
      code: 500
      message: Internal Server Error
    headers:
      Connection:
      - close
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '103'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"error":{"code":500,"message":"Failed to parse input at pos 84: Checking now.","type":"server_error"}}'
    chunks: '103@14'
- request:
    method: POST
    uri: http://127.0.0.1:40137/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:40137'
      Accept:
      - '*/*'
      Accept-Encoding:
      - 'gzip, deflate, br, zstd'
      User-Agent:
      - python-httpx/0.29.0
      connection:
      - close
      Content-Length:
      - '959'
      Content-Type:
      - application/json
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Two blocks"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"","parameters":{"type":"object","properties":{"city":{"type":"string"}}}}},{"type":"function","function":{"name":"Calendar.create_event","description":"","parameters":{"type":"object","properties":{"title":{"type":"string"}}}}},{"type":"function","function":{"name":"resolve-library-id","description":"","parameters":{"type":"object","properties":{"name":{"type":"string"}}}}},{"type":"function","function":{"name":"add","description":"","parameters":{"type":"object","properties":{"a":{"type":"integer"},"b":{"type":"integer"}}}}},{"type":"function","function":{"name":"run","description":"","parameters":{"type":"object","properties":{"command":{"type":"string"},"flag":{"type":"boolean"},"option":{"type":["integer","null"]},"from":{"type":"integer"},"month":{"type":"integer"},"items":{"type":"array"}}}}}]}'
  response:
    status:
      code: 500
      message: Internal Server Error
    headers:
      Connection:
      - close
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '141'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"error":{"code":500,"message":"Failed to parse input at pos 73: <|tool_call_start|>[add(a=3, b=4)]<|tool_call_end|>","type":"server_error"}}'
    chunks: '141@26'
- request:
    method: POST
    uri: http://127.0.0.1:40137/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:40137'
      Accept:
      - '*/*'
      Accept-Encoding:
      - 'gzip, deflate, br, zstd'
      User-Agent:
      - python-httpx/0.29.0
      connection:
      - close
      Content-Length:
      - '976'
      Content-Type:
      - application/json
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Repeat after the end marker"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"","parameters":{"type":"object","properties":{"city":{"type":"string"}}}}},{"type":"function","function":{"name":"Calendar.create_event","description":"","parameters":{"type":"object","properties":{"title":{"type":"string"}}}}},{"type":"function","function":{"name":"resolve-library-id","description":"","parameters":{"type":"object","properties":{"name":{"type":"string"}}}}},{"type":"function","function":{"name":"add","description":"","parameters":{"type":"object","properties":{"a":{"type":"integer"},"b":{"type":"integer"}}}}},{"type":"function","function":{"name":"run","description":"","parameters":{"type":"object","properties":{"command":{"type":"string"},"flag":{"type":"boolean"},"option":{"type":["integer","null"]},"from":{"type":"integer"},"month":{"type":"integer"},"items":{"type":"array"}}}}}]}'
  response:
    status:
      code: 500
      message: Internal Server Error
    headers:
      Connection:
      - close
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '122'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"error":{"code":500,"message":"Failed to parse input at pos 73: [add(a=7, b=8)]<|tool_call_end|>","type":"server_error"}}'
    chunks: '122@21'
- request:
    method: POST
    uri: http://127.0.0.1:40137/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:40137'
      Accept:
      - '*/*'
      Accept-Encoding:
      - 'gzip, deflate, br, zstd'
      User-Agent:
      - python-httpx/0.29.0
      connection:
      - close
      Content-Length:
      - '971'
      Content-Type:
      - application/json
    body: '{"model":"stand-in","messages":[{"role":"user","content":"2^53 + 1 inside a list"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"","parameters":{"type":"object","properties":{"city":{"type":"string"}}}}},{"type":"function","function":{"name":"Calendar.create_event","description":"","parameters":{"type":"object","properties":{"title":{"type":"string"}}}}},{"type":"function","function":{"name":"resolve-library-id","description":"","parameters":{"type":"object","properties":{"name":{"type":"string"}}}}},{"type":"function","function":{"name":"add","description":"","parameters":{"type":"object","properties":{"a":{"type":"integer"},"b":{"type":"integer"}}}}},{"type":"function","function":{"name":"run","description":"","parameters":{"type":"object","properties":{"command":{"type":"string"},"flag":{"type":"boolean"},"option":{"type":["integer","null"]},"from":{"type":"integer"},"month":{"type":"integer"},"items":{"type":"array"}}}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Connection:
      - close
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '758'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"run","arguments":"{\"items\":[9007199254740993]}"},"id":"NoszNtexct2F6gMsZUw6CIMEZRCAGZpm"}]}}],"created":1798899752,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":791,"total_tokens":798,"prompt_tokens_details":{"cached_tokens":790}},"id":"chatcmpl-rrXRMR0M9h8CQSDU5eN3FMm7yNiaqLXD","timings":{"cache_n":790,"prompt_n":1,"prompt_ms":0.483,"prompt_per_token_ms":0.483,"prompt_per_second":2070.393374741201,"predicted_n":7,"predicted_ms":1.926,"predicted_per_token_ms":0.27514285714285713,"predicted_per_second":3634.4755970924193}}'
    chunks: '758@16'
version: 1
