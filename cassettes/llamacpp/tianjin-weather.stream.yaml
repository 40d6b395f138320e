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
      - '426'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"今天天津的天气怎么样？"}],"tools":[{"type":"function","function":{"name":"get_current_weather","description":"查询指定城市今天的天气。","parameters":{"type":"object","properties":{"location":{"type":"string","description":"城市的全称，例如：北京市"}},"required":["location"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1799217776,"id":"chatcmpl-wzpaIkBVVOcoybL8idfdrKBL1N2ELjc0","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"iDgzNItT8PL1iYIsE73sKN7sXafY1b7T","type":"function","function":{"name":"get_current_weather","arguments":"{"}}]}}],"created":1799217776,"id":"chatcmpl-wzpaIkBVVOcoybL8idfdrKBL1N2ELjc0","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"location\":"}}]}}],"created":1799217776,"id":"chatcmpl-wzpaIkBVVOcoybL8idfdrKBL1N2ELjc0","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"天津"}}]}}],"created":1799217776,"id":"chatcmpl-wzpaIkBVVOcoybL8idfdrKBL1N2ELjc0","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"市\"}"}}]}}],"created":1799217776,"id":"chatcmpl-wzpaIkBVVOcoybL8idfdrKBL1N2ELjc0","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1799217776,"id":"chatcmpl-wzpaIkBVVOcoybL8idfdrKBL1N2ELjc0","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1799217776,"id":"chatcmpl-wzpaIkBVVOcoybL8idfdrKBL1N2ELjc0","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":367,"total_tokens":378,"prompt_tokens_details":{"cached_tokens":366}},"timings":{"cache_n":366,"prompt_n":1,"prompt_ms":1.031,"prompt_per_token_ms":1.031,"prompt_per_second":969.9321047526674,"predicted_n":11,"predicted_ms":64.097,"predicted_per_token_ms":5.826999999999999,"predicted_per_second":171.6148961729878}}

        data: [DONE]

    chunks: '254@139 363@139 288@139 283@139 281@139 771@170 14@171'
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
      - '743'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"今天天津的天气怎么样？"},{"role":"assistant","content":null,"tool_calls":[{"id":"iDgzNItT8PL1iYIsE73sKN7sXafY1b7T","type":"function","function":{"name":"get_current_weather","arguments":"{\"location\":\"天津市\"}"}}]},{"role":"tool","tool_call_id":"iDgzNItT8PL1iYIsE73sKN7sXafY1b7T","content":"天津市：晴天，20-28°C，北风2级"}],"tools":[{"type":"function","function":{"name":"get_current_weather","description":"查询指定城市今天的天气。","parameters":{"type":"object","properties":{"location":{"type":"string","description":"城市的全称，例如：北京市"}},"required":["location"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1799217776,"id":"chatcmpl-lMGCM7cQmZtBhZhTBPzvEaoVHJEmJ7ji","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"今天天津是晴"}}],"created":1799217776,"id":"chatcmpl-lMGCM7cQmZtBhZhTBPzvEaoVHJEmJ7ji","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"天，气温"}}],"created":1799217776,"id":"chatcmpl-lMGCM7cQmZtBhZhTBPzvEaoVHJEmJ7ji","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"20-2"}}],"created":1799217776,"id":"chatcmpl-lMGCM7cQmZtBhZhTBPzvEaoVHJEmJ7ji","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"8°C，"}}],"created":1799217776,"id":"chatcmpl-lMGCM7cQmZtBhZhTBPzvEaoVHJEmJ7ji","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"北"}}],"created":1799217776,"id":"chatcmpl-lMGCM7cQmZtBhZhTBPzvEaoVHJEmJ7ji","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"风"}}],"created":1799217776,"id":"chatcmpl-lMGCM7cQmZtBhZhTBPzvEaoVHJEmJ7ji","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"2"}}],"created":1799217776,"id":"chatcmpl-lMGCM7cQmZtBhZhTBPzvEaoVHJEmJ7ji","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"级"}}],"created":1799217776,"id":"chatcmpl-lMGCM7cQmZtBhZhTBPzvEaoVHJEmJ7ji","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"。"}}],"created":1799217776,"id":"chatcmpl-lMGCM7cQmZtBhZhTBPzvEaoVHJEmJ7ji","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1799217776,"id":"chatcmpl-lMGCM7cQmZtBhZhTBPzvEaoVHJEmJ7ji","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1799217776,"id":"chatcmpl-lMGCM7cQmZtBhZhTBPzvEaoVHJEmJ7ji","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":18,"prompt_tokens":510,"total_tokens":528,"prompt_tokens_details":{"cached_tokens":368}},"timings":{"cache_n":368,"prompt_n":142,"prompt_ms":32.293,"prompt_per_token_ms":0.22741549295774646,"prompt_per_second":4397.237791471836,"predicted_n":18,"predicted_ms":159.571,"predicted_per_token_ms":8.865055555555555,"predicted_per_second":112.80245157328086}}

        data: [DONE]

    chunks: '505@175 245@176 237@266 240@267 236@267 236@300 234@300 236@322 236@392 784@392 14@392'
version: 1
