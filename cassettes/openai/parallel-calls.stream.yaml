metadata:
  wireproof:
    format: 1
    evidence:
      grade: constructed
      sources:
      - https://github.com/openai/openai-python
      - https://github.com/pydantic/pydantic-ai/blob/4fda389/tests/models/cassettes/test_openai/test_run_stream_sync_streams_real_model.yaml
      note: 'Not captured: the words, ids and token counts are made up. Inferred: a second call follows the shape of the first.'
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
      - '452'
    body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"How warm is it in Oslo and in Cairo? Look both up at the same time."}],"tools":[{"type":"function","function":{"name":"get_temperature","description":"Get the current temperature in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The city''s name alone, in English"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream; charset=utf-8
      Content-Length:
      - '6240'
    body:
      string: |+
        data: {"id":"chatcmpl-92Xfyl1yaps7ePcFbBFTb0vE8nFfH","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"role":"assistant","content":null,"tool_calls":[{"index":0,"id":"call_aqT9bwx7rkNOdaDgpfBlg0pp","type":"function","function":{"name":"get_temperature","arguments":""}}],"refusal":null},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"jg8s77gC"}

        data: {"id":"chatcmpl-92Xfyl1yaps7ePcFbBFTb0vE8nFfH","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\""}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"vHo5tdXj"}

        data: {"id":"chatcmpl-92Xfyl1yaps7ePcFbBFTb0vE8nFfH","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"city"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"heCEQWaV"}

        data: {"id":"chatcmpl-92Xfyl1yaps7ePcFbBFTb0vE8nFfH","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"5VMERkd2"}

        data: {"id":"chatcmpl-92Xfyl1yaps7ePcFbBFTb0vE8nFfH","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"O"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"xDJH3Jjt"}

        data: {"id":"chatcmpl-92Xfyl1yaps7ePcFbBFTb0vE8nFfH","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"slo"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"xzRr7I1P"}

        data: {"id":"chatcmpl-92Xfyl1yaps7ePcFbBFTb0vE8nFfH","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"VjTzzEse"}

        data: {"id":"chatcmpl-92Xfyl1yaps7ePcFbBFTb0vE8nFfH","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":1,"id":"call_gdYKROgCZmJzB4F5bWa5Bpau","type":"function","function":{"name":"get_temperature","arguments":""}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"SskbcmLY"}

        data: {"id":"chatcmpl-92Xfyl1yaps7ePcFbBFTb0vE8nFfH","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"{\""}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"AZYvheqY"}

        data: {"id":"chatcmpl-92Xfyl1yaps7ePcFbBFTb0vE8nFfH","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"city"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"JoS7BUYI"}

        data: {"id":"chatcmpl-92Xfyl1yaps7ePcFbBFTb0vE8nFfH","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"\":"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"iATudXjE"}

        data: {"id":"chatcmpl-92Xfyl1yaps7ePcFbBFTb0vE8nFfH","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"\"C"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"qnuCeNPa"}

        data: {"id":"chatcmpl-92Xfyl1yaps7ePcFbBFTb0vE8nFfH","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"airo"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"SoQbvAOO"}

        data: {"id":"chatcmpl-92Xfyl1yaps7ePcFbBFTb0vE8nFfH","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"\"}"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"AQa5PFd2"}

        data: {"id":"chatcmpl-92Xfyl1yaps7ePcFbBFTb0vE8nFfH","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"tool_calls"}],"usage":null,"obfuscation":"msjtNA8g"}

        data: {"id":"chatcmpl-92Xfyl1yaps7ePcFbBFTb0vE8nFfH","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[],"usage":{"prompt_tokens":89,"completion_tokens":24,"total_tokens":113,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"obfuscation":"VkWvbSac"}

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
      - '967'
    body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"How warm is it in Oslo and in Cairo? Look both up at the same time."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_aqT9bwx7rkNOdaDgpfBlg0pp","type":"function","function":{"name":"get_temperature","arguments":"{\"city\":\"Oslo\"}"}},{"id":"call_gdYKROgCZmJzB4F5bWa5Bpau","type":"function","function":{"name":"get_temperature","arguments":"{\"city\":\"Cairo\"}"}}]},{"role":"tool","tool_call_id":"call_aqT9bwx7rkNOdaDgpfBlg0pp","content":"14 degrees Celsius in Oslo"},{"role":"tool","tool_call_id":"call_gdYKROgCZmJzB4F5bWa5Bpau","content":"31 degrees Celsius in Cairo"}],"tools":[{"type":"function","function":{"name":"get_temperature","description":"Get the current temperature in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The city''s name alone, in English"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream; charset=utf-8
      Content-Length:
      - '4822'
    body:
      string: |+
        data: {"id":"chatcmpl-YYfI3uUl0MjCeQsWe50ySajny0OvJ","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"hhhockgG"}

        data: {"id":"chatcmpl-YYfI3uUl0MjCeQsWe50ySajny0OvJ","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"It"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"iLAig6ot"}

        data: {"id":"chatcmpl-YYfI3uUl0MjCeQsWe50ySajny0OvJ","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" is"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"TSjbyka5"}

        data: {"id":"chatcmpl-YYfI3uUl0MjCeQsWe50ySajny0OvJ","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" 14"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"31DsBEWq"}

        data: {"id":"chatcmpl-YYfI3uUl0MjCeQsWe50ySajny0OvJ","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" degrees"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"okT7dGmV"}

        data: {"id":"chatcmpl-YYfI3uUl0MjCeQsWe50ySajny0OvJ","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" in"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"2UC7o8oE"}

        data: {"id":"chatcmpl-YYfI3uUl0MjCeQsWe50ySajny0OvJ","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" Oslo"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"6hcJkJ11"}

        data: {"id":"chatcmpl-YYfI3uUl0MjCeQsWe50ySajny0OvJ","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" and"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"tW1HRGD7"}

        data: {"id":"chatcmpl-YYfI3uUl0MjCeQsWe50ySajny0OvJ","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" 31"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"MQ9yhE8p"}

        data: {"id":"chatcmpl-YYfI3uUl0MjCeQsWe50ySajny0OvJ","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" in"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"y6YRJTKw"}

        data: {"id":"chatcmpl-YYfI3uUl0MjCeQsWe50ySajny0OvJ","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" Cairo"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"olzBYCqV"}

        data: {"id":"chatcmpl-YYfI3uUl0MjCeQsWe50ySajny0OvJ","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"."},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"FPkAIldj"}

        data: {"id":"chatcmpl-YYfI3uUl0MjCeQsWe50ySajny0OvJ","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}],"usage":null,"obfuscation":"BDedbWQE"}

        data: {"id":"chatcmpl-YYfI3uUl0MjCeQsWe50ySajny0OvJ","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[],"usage":{"prompt_tokens":218,"completion_tokens":11,"total_tokens":229,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"obfuscation":"yiYXHgJn"}

        data: [DONE]

version: 1
