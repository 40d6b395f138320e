metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial. llama-server''s call grammar is off, so that its parser meets the text unaltered.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:40641/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:40641'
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
      Content-Type:
      - application/json
      Date:
      - 'Sat, 02 Jan 2027 14:22:31 GMT'
      Content-Length:
      - '424'
      Connection:
      - close
    body:
      string: |+
        {"id":"chatcmpl-58","object":"chat.completion","created":1798899751,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_wwjtppua","index":0,"type":"function","function":{"name":"get_weather","arguments":"{\"city\":\"Paris\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":576,"completion_tokens":6,"total_tokens":582}}
    chunks: '424@65'
- request:
    method: POST
    uri: http://127.0.0.1:40641/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:40641'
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
      Content-Type:
      - application/json
      Date:
      - 'Sat, 02 Jan 2027 14:22:31 GMT'
      Content-Length:
      - '435'
      Connection:
      - close
    body:
      string: |+
        {"id":"chatcmpl-779","object":"chat.completion","created":1798899751,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_m78hwlle","index":0,"type":"function","function":{"name":"Calendar.create_event","arguments":"{\"title\":\"demo\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":576,"completion_tokens":9,"total_tokens":585}}
    chunks: '435@7'
- request:
    method: POST
    uri: http://127.0.0.1:40641/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:40641'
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
      Content-Type:
      - application/json
      Date:
      - 'Sat, 02 Jan 2027 14:22:31 GMT'
      Content-Length:
      - '432'
      Connection:
      - close
    body:
      string: |+
        {"id":"chatcmpl-11","object":"chat.completion","created":1798899751,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_gfhee63r","index":0,"type":"function","function":{"name":"resolve-library-id","arguments":"{\"name\":\"astro\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":576,"completion_tokens":11,"total_tokens":587}}
    chunks: '432@5'
- request:
    method: POST
    uri: http://127.0.0.1:40641/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:40641'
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
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Sat, 02 Jan 2027 14:22:31 GMT'
      Content-Length:
      - '427'
      Connection:
      - close
    body:
      string: |+
        {"id":"chatcmpl-87","object":"chat.completion","created":1798899751,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_h1pmokep","index":0,"type":"function","function":{"name":"run","arguments":"{\"flag\":true,\"option\":null}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":576,"completion_tokens":7,"total_tokens":583}}
    chunks: '427@9'
- request:
    method: POST
    uri: http://127.0.0.1:40641/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:40641'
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
      Content-Type:
      - application/json
      Date:
      - 'Sat, 02 Jan 2027 14:22:31 GMT'
      Content-Length:
      - '428'
      Connection:
      - close
    body:
      string: |+
        {"id":"chatcmpl-468","object":"chat.completion","created":1798899751,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_1wyfd8kf","index":0,"type":"function","function":{"name":"run","arguments":"{\"flag\":true,\"option\":null}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":576,"completion_tokens":7,"total_tokens":583}}
    chunks: '428@5'
- request:
    method: POST
    uri: http://127.0.0.1:40641/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:40641'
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
      Content-Type:
      - application/json
      Date:
      - 'Sat, 02 Jan 2027 14:22:31 GMT'
      Content-Length:
      - '448'
      Connection:
      - close
    body:
      string: |+
        {"id":"chatcmpl-896","object":"chat.completion","created":1798899751,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_1eb4rsei","index":0,"type":"function","function":{"name":"run","arguments":"{\"command\":\"one\\\\ntwo \\\\\\\"three\\\\\\\"\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":576,"completion_tokens":9,"total_tokens":585}}
    chunks: '448@8'
- request:
    method: POST
    uri: http://127.0.0.1:40641/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:40641'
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
      Content-Type:
      - application/json
      Date:
      - 'Sat, 02 Jan 2027 14:22:31 GMT'
      Content-Length:
      - '424'
      Connection:
      - close
    body:
      string: |+
        {"id":"chatcmpl-101","object":"chat.completion","created":1798899751,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_jp8oeelk","index":0,"type":"function","function":{"name":"run","arguments":"{\"command\":\"it\\\\'s\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":576,"completion_tokens":11,"total_tokens":587}}
    chunks: '424@7'
- request:
    method: POST
    uri: http://127.0.0.1:40641/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:40641'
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
      Content-Type:
      - application/json
      Date:
      - 'Sat, 02 Jan 2027 14:22:31 GMT'
      Content-Length:
      - '424'
      Connection:
      - close
    body:
      string: |+
        {"id":"chatcmpl-703","object":"chat.completion","created":1798899751,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_dd8mpxil","index":0,"type":"function","function":{"name":"run","arguments":"{\"command\":\"one\\ntwo\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":576,"completion_tokens":7,"total_tokens":583}}
    chunks: '424@7'
- request:
    method: POST
    uri: http://127.0.0.1:40641/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:40641'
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
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Sat, 02 Jan 2027 14:22:31 GMT'
      Content-Length:
      - '285'
      Connection:
      - close
    body:
      string: |+
        {"id":"chatcmpl-414","object":"chat.completion","created":1798899751,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":""},"finish_reason":"stop"}],"usage":{"prompt_tokens":576,"completion_tokens":13,"total_tokens":589}}
    chunks: '285@5'
- request:
    method: POST
    uri: http://127.0.0.1:40641/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:40641'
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
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Sat, 02 Jan 2027 14:22:31 GMT'
      Content-Length:
      - '421'
      Connection:
      - close
    body:
      string: |+
        {"id":"chatcmpl-169","object":"chat.completion","created":1798899751,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_9qcfeq43","index":0,"type":"function","function":{"name":"run","arguments":"{\"from\":1,\"month\":7}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":576,"completion_tokens":8,"total_tokens":584}}
    chunks: '421@7'
- request:
    method: POST
    uri: http://127.0.0.1:40641/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:40641'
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
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Sat, 02 Jan 2027 14:22:31 GMT'
      Content-Length:
      - '423'
      Connection:
      - close
    body:
      string: |+
        {"id":"chatcmpl-877","object":"chat.completion","created":1798899751,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_1vkashe7","index":0,"type":"function","function":{"name":"run","arguments":"{\"items\":\"(800, 600)\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":576,"completion_tokens":8,"total_tokens":584}}
    chunks: '423@8'
- request:
    method: POST
    uri: http://127.0.0.1:40641/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:40641'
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
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Sat, 02 Jan 2027 14:22:31 GMT'
      Content-Length:
      - '284'
      Connection:
      - close
    body:
      string: |+
        {"id":"chatcmpl-905","object":"chat.completion","created":1798899751,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":""},"finish_reason":"stop"}],"usage":{"prompt_tokens":576,"completion_tokens":6,"total_tokens":582}}
    chunks: '284@4'
- request:
    method: POST
    uri: http://127.0.0.1:40641/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:40641'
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
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Sat, 02 Jan 2027 14:22:31 GMT'
      Content-Length:
      - '424'
      Connection:
      - close
    body:
      string: |+
        {"id":"chatcmpl-865","object":"chat.completion","created":1798899751,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_pbqaoibu","index":0,"type":"function","function":{"name":"get_weather","arguments":"{\"city\":\"Bern\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":576,"completion_tokens":5,"total_tokens":581}}
    chunks: '424@6'
- request:
    method: POST
    uri: http://127.0.0.1:40641/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:40641'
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
      Content-Type:
      - application/json
      Date:
      - 'Sat, 02 Jan 2027 14:22:31 GMT'
      Content-Length:
      - '313'
      Connection:
      - close
    body:
      string: |+
        {"id":"chatcmpl-692","object":"chat.completion","created":1798899751,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"[get_weather(city=\"Kyiv\")]"},"finish_reason":"stop"}],"usage":{"prompt_tokens":576,"completion_tokens":11,"total_tokens":587}}
    chunks: '313@5'
- request:
    method: POST
    uri: http://127.0.0.1:40641/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:40641'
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
      Content-Type:
      - application/json
      Date:
      - 'Sat, 02 Jan 2027 14:22:31 GMT'
      Content-Length:
      - '284'
      Connection:
      - close
    body:
      string: |+
        {"id":"chatcmpl-127","object":"chat.completion","created":1798899751,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":""},"finish_reason":"stop"}],"usage":{"prompt_tokens":576,"completion_tokens":8,"total_tokens":584}}
    chunks: '284@5'
- request:
    method: POST
    uri: http://127.0.0.1:40641/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:40641'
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
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Sat, 02 Jan 2027 14:22:31 GMT'
      Content-Length:
      - '285'
      Connection:
      - close
    body:
      string: |+
        {"id":"chatcmpl-717","object":"chat.completion","created":1798899751,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":""},"finish_reason":"stop"}],"usage":{"prompt_tokens":576,"completion_tokens":17,"total_tokens":593}}
    chunks: '285@12'
- request:
    method: POST
    uri: http://127.0.0.1:40641/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:40641'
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
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Sat, 02 Jan 2027 14:22:31 GMT'
      Content-Length:
      - '414'
      Connection:
      - close
    body:
      string: |+
        {"id":"chatcmpl-840","object":"chat.completion","created":1798899751,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_ex99juhq","index":0,"type":"function","function":{"name":"launch","arguments":"{\"target\":1}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":576,"completion_tokens":6,"total_tokens":582}}
    chunks: '414@7'
- request:
    method: POST
    uri: http://127.0.0.1:40641/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:40641'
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
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Sat, 02 Jan 2027 14:22:31 GMT'
      Content-Length:
      - '437'
      Connection:
      - close
    body:
      string: |+
        {"id":"chatcmpl-831","object":"chat.completion","created":1798899751,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Checking now.","tool_calls":[{"id":"call_m0wfhqpk","index":0,"type":"function","function":{"name":"get_weather","arguments":"{\"city\":\"Doha\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":576,"completion_tokens":8,"total_tokens":584}}
    chunks: '437@5'
- request:
    method: POST
    uri: http://127.0.0.1:40641/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:40641'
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
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Sat, 02 Jan 2027 14:22:31 GMT'
      Content-Length:
      - '524'
      Connection:
      - close
    body:
      string: |+
        {"id":"chatcmpl-204","object":"chat.completion","created":1798899751,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_u1l7zpys","index":0,"type":"function","function":{"name":"add","arguments":"{\"a\":1,\"b\":2}"}},{"id":"call_5lqnoya8","index":1,"type":"function","function":{"name":"add","arguments":"{\"a\":3,\"b\":4}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":576,"completion_tokens":11,"total_tokens":587}}
    chunks: '524@7'
- request:
    method: POST
    uri: http://127.0.0.1:40641/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:40641'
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
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Sat, 02 Jan 2027 14:22:31 GMT'
      Content-Length:
      - '457'
      Connection:
      - close
    body:
      string: |+
        {"id":"chatcmpl-807","object":"chat.completion","created":1798899751,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"[add(a=7, b=8)]\u003c|tool_call_end|\u003e","tool_calls":[{"id":"call_zi9fhr2e","index":0,"type":"function","function":{"name":"add","arguments":"{\"a\":7,\"b\":8}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":576,"completion_tokens":15,"total_tokens":591}}
    chunks: '457@6'
- request:
    method: POST
    uri: http://127.0.0.1:40641/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:40641'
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
      Content-Type:
      - application/json
      Date:
      - 'Sat, 02 Jan 2027 14:22:31 GMT'
      Content-Length:
      - '427'
      Connection:
      - close
    body:
      string: |+
        {"id":"chatcmpl-294","object":"chat.completion","created":1798899751,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_45goenj6","index":0,"type":"function","function":{"name":"run","arguments":"{\"items\":[9007199254740992]}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":576,"completion_tokens":7,"total_tokens":583}}
    chunks: '427@5'
version: 1
