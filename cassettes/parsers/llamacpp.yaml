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
    uri: http://127.0.0.1:41517/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:41517'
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
    headers:
      Connection:
      - close
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '757'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":\"Paris\"}"},"id":"VWpgxz3QwyCGbj9NTPtf4nkUOLbdRMzn"}]}}],"created":1798899525,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":791,"total_tokens":797,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-goApg03aZVjvEsyFWnKZgbuNedMPM6s4","timings":{"cache_n":0,"prompt_n":791,"prompt_ms":23.966,"prompt_per_token_ms":0.030298356510745892,"prompt_per_second":33005.09054493866,"predicted_n":6,"predicted_ms":1.677,"predicted_per_token_ms":0.2795,"predicted_per_second":3577.8175313059037}}'
    chunks: '757@31'
    status:
      message: OK
      code: 200
- request:
    method: POST
    uri: http://127.0.0.1:41517/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:41517'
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
    headers:
      Connection:
      - close
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '762'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"Calendar.create_event","arguments":"{\"title\":\"demo\"}"},"id":"HdZGUxZnLMx6I2UKwzQBOPBbee0gW0Ol"}]}}],"created":1798899525,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":791,"total_tokens":800,"prompt_tokens_details":{"cached_tokens":790}},"id":"chatcmpl-dH7JlcxtG1yhYPc6QoVlvo5NwmaefWAy","timings":{"cache_n":790,"prompt_n":1,"prompt_ms":0.46,"prompt_per_token_ms":0.46,"prompt_per_second":2173.913043478261,"predicted_n":9,"predicted_ms":2.585,"predicted_per_token_ms":0.2872222222222222,"predicted_per_second":3481.624758220503}}'
    chunks: '762@12'
    status:
      message: OK
      code: 200
- request:
    method: POST
    uri: http://127.0.0.1:41517/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:41517'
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
    headers:
      Connection:
      - close
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '766'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"resolve-library-id","arguments":"{\"name\":\"astro\"}"},"id":"hSkwv4xcYguLQDBRuwFjDRvptumfhIZs"}]}}],"created":1798899525,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":791,"total_tokens":802,"prompt_tokens_details":{"cached_tokens":790}},"id":"chatcmpl-xz79UDoPdl0OokYAQV5S6uivkFlcE2Aq","timings":{"cache_n":790,"prompt_n":1,"prompt_ms":0.452,"prompt_per_token_ms":0.452,"prompt_per_second":2212.3893805309735,"predicted_n":11,"predicted_ms":3.191,"predicted_per_token_ms":0.29009090909090907,"predicted_per_second":3447.1952366029454}}'
    chunks: '766@10'
    status:
      message: OK
      code: 200
- request:
    method: POST
    uri: http://127.0.0.1:41517/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:41517'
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
    chunks: '135@12'
    status:
      message: Internal Server Error
      code: 500
- request:
    method: POST
    uri: http://127.0.0.1:41517/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:41517'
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
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"run","arguments":"{\"flag\":True,\"option\":None}"},"id":"ZZogF0XnLuCWL75C5s2ONtRlBBJWcsQQ"}]}}],"created":1798899525,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":791,"total_tokens":798,"prompt_tokens_details":{"cached_tokens":790}},"id":"chatcmpl-CBhwQVSMXSjjnMFbc2LGvbz8YG93v0pi","timings":{"cache_n":790,"prompt_n":1,"prompt_ms":0.463,"prompt_per_token_ms":0.463,"prompt_per_second":2159.827213822894,"predicted_n":7,"predicted_ms":1.912,"predicted_per_token_ms":0.27314285714285713,"predicted_per_second":3661.087866108787}}'
    chunks: '758@8'
    status:
      message: OK
      code: 200
- request:
    method: POST
    uri: http://127.0.0.1:41517/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:41517'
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
    headers:
      Connection:
      - close
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '777'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"run","arguments":"{\"command\":\"one\\\\ntwo \\\\\\\"three\\\\\\\"\"}"},"id":"M3WP1TYBIoW4wIiUPzpCQAnFU49NLYfD"}]}}],"created":1798899525,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":791,"total_tokens":800,"prompt_tokens_details":{"cached_tokens":790}},"id":"chatcmpl-Skp5n9zOwnv2GNJtkP9pNDgMeQUxiD4D","timings":{"cache_n":790,"prompt_n":1,"prompt_ms":0.465,"prompt_per_token_ms":0.465,"prompt_per_second":2150.537634408602,"predicted_n":9,"predicted_ms":2.519,"predicted_per_token_ms":0.2798888888888889,"predicted_per_second":3572.846367606193}}'
    chunks: '777@12'
    status:
      message: OK
      code: 200
- request:
    method: POST
    uri: http://127.0.0.1:41517/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:41517'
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
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"run","arguments":"{\"command\":\"it\\\\''s\"}"},"id":"2fiCV2XmglpTthzYJx30g5kvojXY9xvs"}]}}],"created":1798899525,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":791,"total_tokens":802,"prompt_tokens_details":{"cached_tokens":790}},"id":"chatcmpl-X4ISRVz10D9z7bU0hVmq51Np45rY9Zuc","timings":{"cache_n":790,"prompt_n":1,"prompt_ms":0.465,"prompt_per_token_ms":0.465,"prompt_per_second":2150.537634408602,"predicted_n":11,"predicted_ms":3.153,"predicted_per_token_ms":0.28663636363636363,"predicted_per_second":3488.7408816999687}}'
    chunks: '756@8'
    status:
      message: OK
      code: 200
- request:
    method: POST
    uri: http://127.0.0.1:41517/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:41517'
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
    headers:
      Connection:
      - close
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '750'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"run","arguments":"{\"command\":\"one\\ntwo\"}"},"id":"oNkqCd2LSp1TtXI4YqszNM9hZueIwymP"}]}}],"created":1798899525,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":791,"total_tokens":798,"prompt_tokens_details":{"cached_tokens":790}},"id":"chatcmpl-hI4hLimLnpGpPU55R3MjMhS7ftl4D4ye","timings":{"cache_n":790,"prompt_n":1,"prompt_ms":0.483,"prompt_per_token_ms":0.483,"prompt_per_second":2070.393374741201,"predicted_n":7,"predicted_ms":1.9,"predicted_per_token_ms":0.2714285714285714,"predicted_per_second":3684.21052631579}}'
    chunks: '750@8'
    status:
      message: OK
      code: 200
- request:
    method: POST
    uri: http://127.0.0.1:41517/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:41517'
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
    chunks: '141@9'
    status:
      message: Internal Server Error
      code: 500
- request:
    method: POST
    uri: http://127.0.0.1:41517/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:41517'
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
    chunks: '129@7'
    status:
      message: Internal Server Error
      code: 500
- request:
    method: POST
    uri: http://127.0.0.1:41517/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:41517'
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
    chunks: '129@7'
    status:
      message: Internal Server Error
      code: 500
- request:
    method: POST
    uri: http://127.0.0.1:41517/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:41517'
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
    chunks: '129@7'
    status:
      message: Internal Server Error
      code: 500
- request:
    method: POST
    uri: http://127.0.0.1:41517/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:41517'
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
    chunks: '133@6'
    status:
      message: Internal Server Error
      code: 500
- request:
    method: POST
    uri: http://127.0.0.1:41517/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:41517'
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
    headers:
      Connection:
      - close
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '633'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"[get_weather(city=\"Kyiv\")]"}}],"created":1798899525,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":791,"total_tokens":802,"prompt_tokens_details":{"cached_tokens":790}},"id":"chatcmpl-oZS4vDC0O0tCXK8U2HskXNVej8iVXCby","timings":{"cache_n":790,"prompt_n":1,"prompt_ms":0.48,"prompt_per_token_ms":0.48,"prompt_per_second":2083.3333333333335,"predicted_n":11,"predicted_ms":3.17,"predicted_per_token_ms":0.28818181818181815,"predicted_per_second":3470.031545741325}}'
    chunks: '633@10'
    status:
      message: OK
      code: 200
- request:
    method: POST
    uri: http://127.0.0.1:41517/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:41517'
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
    headers:
      Connection:
      - close
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '744'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":\"Riga\"}"},"id":"PlIcNevMsIb8AdId8hcEWKBTkjMOJ5ku"}]}}],"created":1798899525,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":791,"total_tokens":799,"prompt_tokens_details":{"cached_tokens":790}},"id":"chatcmpl-B7wOYzG0VVPBEWIb89rOkvmgWwjdEi0b","timings":{"cache_n":790,"prompt_n":1,"prompt_ms":0.461,"prompt_per_token_ms":0.461,"prompt_per_second":2169.1973969631235,"predicted_n":8,"predicted_ms":2.231,"predicted_per_token_ms":0.278875,"predicted_per_second":3585.835948005379}}'
    chunks: '744@7'
    status:
      message: OK
      code: 200
- request:
    method: POST
    uri: http://127.0.0.1:41517/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:41517'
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
    chunks: '172@10'
    status:
      message: Internal Server Error
      code: 500
- request:
    method: POST
    uri: http://127.0.0.1:41517/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:41517'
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
    chunks: '124@7'
    status:
      message: Internal Server Error
      code: 500
- request:
    method: POST
    uri: http://127.0.0.1:41517/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:41517'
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
    chunks: '103@7'
    status:
      message: Internal Server Error
      code: 500
- request:
    method: POST
    uri: http://127.0.0.1:41517/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:41517'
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
    chunks: '141@8'
    status:
      message: Internal Server Error
      code: 500
- request:
    method: POST
    uri: http://127.0.0.1:41517/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:41517'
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
    chunks: '122@9'
    status:
      message: Internal Server Error
      code: 500
- request:
    method: POST
    uri: http://127.0.0.1:41517/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:41517'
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
    headers:
      Connection:
      - close
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '757'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"run","arguments":"{\"items\":[9007199254740993]}"},"id":"QFXJrnwrshWEKnyA2uS1VWSL3M1rWcqn"}]}}],"created":1798899525,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":791,"total_tokens":798,"prompt_tokens_details":{"cached_tokens":790}},"id":"chatcmpl-mHEGlNtYjfeoJQwjsyVX53YKTxYmh2yh","timings":{"cache_n":790,"prompt_n":1,"prompt_ms":0.454,"prompt_per_token_ms":0.454,"prompt_per_second":2202.643171806167,"predicted_n":7,"predicted_ms":1.907,"predicted_per_token_ms":0.2724285714285714,"predicted_per_second":3670.6869428421605}}'
    chunks: '757@8'
    status:
      message: OK
      code: 200
version: 1
