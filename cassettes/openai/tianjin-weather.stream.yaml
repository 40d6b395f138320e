metadata:
  wireproof:
    format: 1
    evidence:
      grade: constructed
      sources:
      - https://github.com/openai/openai-python
      - https://github.com/pydantic/pydantic-ai/blob/4fda389/tests/models/cassettes/test_openai/test_run_stream_sync_streams_real_model.yaml
      note: 'Not captured: the words, ids and token counts are made up.'
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      Host:
      - api.openai.com
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '429'
    body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"今天天津的天气怎么样？"}],"tools":[{"type":"function","function":{"name":"get_current_weather","description":"查询指定城市今天的天气。","parameters":{"type":"object","properties":{"location":{"type":"string","description":"城市的全称，例如：北京市"}},"required":["location"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream; charset=utf-8
      Content-Length:
      - '3576'
    body:
      string: |+
        data: {"id":"chatcmpl-up2vC2weHHClJwfKQSp9yszfy4bYp","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"role":"assistant","content":null,"tool_calls":[{"index":0,"id":"call_1hZ2DxH4L3ILjSl8wB1VH2Sl","type":"function","function":{"name":"get_current_weather","arguments":""}}],"refusal":null},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"vlw3GaqU"}

        data: {"id":"chatcmpl-up2vC2weHHClJwfKQSp9yszfy4bYp","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\""}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"Sx8vBpOZ"}

        data: {"id":"chatcmpl-up2vC2weHHClJwfKQSp9yszfy4bYp","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"location"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"GMOIw8QO"}

        data: {"id":"chatcmpl-up2vC2weHHClJwfKQSp9yszfy4bYp","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"PiuBHz4Q"}

        data: {"id":"chatcmpl-up2vC2weHHClJwfKQSp9yszfy4bYp","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"天"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"jXqURgGr"}

        data: {"id":"chatcmpl-up2vC2weHHClJwfKQSp9yszfy4bYp","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"津市"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"AEgcJOUl"}

        data: {"id":"chatcmpl-up2vC2weHHClJwfKQSp9yszfy4bYp","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"iMXBA12I"}

        data: {"id":"chatcmpl-up2vC2weHHClJwfKQSp9yszfy4bYp","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"tool_calls"}],"usage":null,"obfuscation":"GBUn7X7T"}

        data: {"id":"chatcmpl-up2vC2weHHClJwfKQSp9yszfy4bYp","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[],"usage":{"prompt_tokens":66,"completion_tokens":14,"total_tokens":80,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"obfuscation":"273w04xU"}

        data: [DONE]

- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      Host:
      - api.openai.com
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '740'
    body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"今天天津的天气怎么样？"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_1hZ2DxH4L3ILjSl8wB1VH2Sl","type":"function","function":{"name":"get_current_weather","arguments":"{\"location\":\"天津市\"}"}}]},{"role":"tool","tool_call_id":"call_1hZ2DxH4L3ILjSl8wB1VH2Sl","content":"天津市：晴天，20-28°C，北风2级"}],"tools":[{"type":"function","function":{"name":"get_current_weather","description":"查询指定城市今天的天气。","parameters":{"type":"object","properties":{"location":{"type":"string","description":"城市的全称，例如：北京市"}},"required":["location"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream; charset=utf-8
      Content-Length:
      - '5161'
    body:
      string: |+
        data: {"id":"chatcmpl-FbBNBjeU6ti7SqeNgifNA86shmIwV","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"lHXZDnd1"}

        data: {"id":"chatcmpl-FbBNBjeU6ti7SqeNgifNA86shmIwV","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"今天"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"iE220PPs"}

        data: {"id":"chatcmpl-FbBNBjeU6ti7SqeNgifNA86shmIwV","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"天津"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"mxfSOfbu"}

        data: {"id":"chatcmpl-FbBNBjeU6ti7SqeNgifNA86shmIwV","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"是晴"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"xvqBJLmh"}

        data: {"id":"chatcmpl-FbBNBjeU6ti7SqeNgifNA86shmIwV","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"天，"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"wQTVxxAU"}

        data: {"id":"chatcmpl-FbBNBjeU6ti7SqeNgifNA86shmIwV","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"气温"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"RLl65u2j"}

        data: {"id":"chatcmpl-FbBNBjeU6ti7SqeNgifNA86shmIwV","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"20"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"Od0eSemt"}

        data: {"id":"chatcmpl-FbBNBjeU6ti7SqeNgifNA86shmIwV","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"-2"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"9CXi9slY"}

        data: {"id":"chatcmpl-FbBNBjeU6ti7SqeNgifNA86shmIwV","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"8"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"SvE3dbXQ"}

        data: {"id":"chatcmpl-FbBNBjeU6ti7SqeNgifNA86shmIwV","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"°C"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"URtvVhNk"}

        data: {"id":"chatcmpl-FbBNBjeU6ti7SqeNgifNA86shmIwV","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"，北"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"uYXKAiBW"}

        data: {"id":"chatcmpl-FbBNBjeU6ti7SqeNgifNA86shmIwV","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"风2"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"3TNfVVbC"}

        data: {"id":"chatcmpl-FbBNBjeU6ti7SqeNgifNA86shmIwV","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"级。"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"LJywmIwy"}

        data: {"id":"chatcmpl-FbBNBjeU6ti7SqeNgifNA86shmIwV","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}],"usage":null,"obfuscation":"l8OyT8l6"}

        data: {"id":"chatcmpl-FbBNBjeU6ti7SqeNgifNA86shmIwV","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[],"usage":{"prompt_tokens":136,"completion_tokens":12,"total_tokens":148,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"obfuscation":"sHAGhxwq"}

        data: [DONE]

version: 1
