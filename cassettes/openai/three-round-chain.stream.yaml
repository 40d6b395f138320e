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
      - '679'
    body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"What is the account balance of ada@example.com?"}],"tools":[{"type":"function","function":{"name":"find_customer","description":"Find a customer''s id from their email address.","parameters":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]}}},{"type":"function","function":{"name":"get_balance","description":"Get the balance of a customer''s account.","parameters":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream; charset=utf-8
      Content-Length:
      - '5047'
    body:
      string: |+
        data: {"id":"chatcmpl-LQLZaf8EnFWOAds2orBbgIyYdSOgN","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"role":"assistant","content":null,"tool_calls":[{"index":0,"id":"call_hMk6kJdvoB5qqK3wCQLhn6WP","type":"function","function":{"name":"find_customer","arguments":""}}],"refusal":null},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"9ctDbneV"}

        data: {"id":"chatcmpl-LQLZaf8EnFWOAds2orBbgIyYdSOgN","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\""}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"54g2WuM9"}

        data: {"id":"chatcmpl-LQLZaf8EnFWOAds2orBbgIyYdSOgN","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"email"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"SGXeN26Y"}

        data: {"id":"chatcmpl-LQLZaf8EnFWOAds2orBbgIyYdSOgN","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"aol1OXA9"}

        data: {"id":"chatcmpl-LQLZaf8EnFWOAds2orBbgIyYdSOgN","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"a"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"qUqDaW8n"}

        data: {"id":"chatcmpl-LQLZaf8EnFWOAds2orBbgIyYdSOgN","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"da"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"5uvzRIT3"}

        data: {"id":"chatcmpl-LQLZaf8EnFWOAds2orBbgIyYdSOgN","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"@e"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"L7i2XqdV"}

        data: {"id":"chatcmpl-LQLZaf8EnFWOAds2orBbgIyYdSOgN","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"xample"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"cW3shbes"}

        data: {"id":"chatcmpl-LQLZaf8EnFWOAds2orBbgIyYdSOgN","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":".c"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"a6XkGOCB"}

        data: {"id":"chatcmpl-LQLZaf8EnFWOAds2orBbgIyYdSOgN","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"om"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"fQVuWy6Z"}

        data: {"id":"chatcmpl-LQLZaf8EnFWOAds2orBbgIyYdSOgN","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"beej7ZRh"}

        data: {"id":"chatcmpl-LQLZaf8EnFWOAds2orBbgIyYdSOgN","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"tool_calls"}],"usage":null,"obfuscation":"quyOyMhG"}

        data: {"id":"chatcmpl-LQLZaf8EnFWOAds2orBbgIyYdSOgN","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[],"usage":{"prompt_tokens":146,"completion_tokens":16,"total_tokens":162,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"obfuscation":"yntz9S0I"}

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
      - '969'
    body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"What is the account balance of ada@example.com?"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_hMk6kJdvoB5qqK3wCQLhn6WP","type":"function","function":{"name":"find_customer","arguments":"{\"email\":\"ada@example.com\"}"}}]},{"role":"tool","tool_call_id":"call_hMk6kJdvoB5qqK3wCQLhn6WP","content":"the customer id is K-318"}],"tools":[{"type":"function","function":{"name":"find_customer","description":"Find a customer''s id from their email address.","parameters":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]}}},{"type":"function","function":{"name":"get_balance","description":"Get the balance of a customer''s account.","parameters":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream; charset=utf-8
      Content-Length:
      - '4673'
    body:
      string: |+
        data: {"id":"chatcmpl-1gq0tpcfnMZnskHkX1T3kEAHdm73b","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"role":"assistant","content":null,"tool_calls":[{"index":0,"id":"call_yJ3fnIZfYz67sFqXumCfl0pw","type":"function","function":{"name":"get_balance","arguments":""}}],"refusal":null},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"g2sIKpk8"}

        data: {"id":"chatcmpl-1gq0tpcfnMZnskHkX1T3kEAHdm73b","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\""}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"o831TeFs"}

        data: {"id":"chatcmpl-1gq0tpcfnMZnskHkX1T3kEAHdm73b","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"customer"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"NzsPHNpN"}

        data: {"id":"chatcmpl-1gq0tpcfnMZnskHkX1T3kEAHdm73b","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"_i"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"koUH7CRt"}

        data: {"id":"chatcmpl-1gq0tpcfnMZnskHkX1T3kEAHdm73b","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"d"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"87zWw5P5"}

        data: {"id":"chatcmpl-1gq0tpcfnMZnskHkX1T3kEAHdm73b","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"drgIcdRv"}

        data: {"id":"chatcmpl-1gq0tpcfnMZnskHkX1T3kEAHdm73b","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"K"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"2OAKZy6I"}

        data: {"id":"chatcmpl-1gq0tpcfnMZnskHkX1T3kEAHdm73b","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"-3"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"5UzIjy7l"}

        data: {"id":"chatcmpl-1gq0tpcfnMZnskHkX1T3kEAHdm73b","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"18"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"h0byZa3c"}

        data: {"id":"chatcmpl-1gq0tpcfnMZnskHkX1T3kEAHdm73b","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"GjYlN1gB"}

        data: {"id":"chatcmpl-1gq0tpcfnMZnskHkX1T3kEAHdm73b","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"tool_calls"}],"usage":null,"obfuscation":"E8Mcfp5J"}

        data: {"id":"chatcmpl-1gq0tpcfnMZnskHkX1T3kEAHdm73b","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[],"usage":{"prompt_tokens":218,"completion_tokens":15,"total_tokens":233,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"obfuscation":"T7PY5w7Z"}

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
      - '1253'
    body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"What is the account balance of ada@example.com?"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_hMk6kJdvoB5qqK3wCQLhn6WP","type":"function","function":{"name":"find_customer","arguments":"{\"email\":\"ada@example.com\"}"}}]},{"role":"tool","tool_call_id":"call_hMk6kJdvoB5qqK3wCQLhn6WP","content":"the customer id is K-318"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_yJ3fnIZfYz67sFqXumCfl0pw","type":"function","function":{"name":"get_balance","arguments":"{\"customer_id\":\"K-318\"}"}}]},{"role":"tool","tool_call_id":"call_yJ3fnIZfYz67sFqXumCfl0pw","content":"the balance is 764 euros"}],"tools":[{"type":"function","function":{"name":"find_customer","description":"Find a customer''s id from their email address.","parameters":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]}}},{"type":"function","function":{"name":"get_balance","description":"Get the balance of a customer''s account.","parameters":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream; charset=utf-8
      Content-Length:
      - '3509'
    body:
      string: |+
        data: {"id":"chatcmpl-ERFLskoIbJG8xXBad5VwyfHuJsCKr","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"xMF6wnPr"}

        data: {"id":"chatcmpl-ERFLskoIbJG8xXBad5VwyfHuJsCKr","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"The"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"IfzTvvbb"}

        data: {"id":"chatcmpl-ERFLskoIbJG8xXBad5VwyfHuJsCKr","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" account"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"0WlYNKws"}

        data: {"id":"chatcmpl-ERFLskoIbJG8xXBad5VwyfHuJsCKr","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" balance"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"VO3YRup7"}

        data: {"id":"chatcmpl-ERFLskoIbJG8xXBad5VwyfHuJsCKr","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" is"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"fqDkJ80u"}

        data: {"id":"chatcmpl-ERFLskoIbJG8xXBad5VwyfHuJsCKr","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" 764"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"nuRN3epH"}

        data: {"id":"chatcmpl-ERFLskoIbJG8xXBad5VwyfHuJsCKr","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" euros"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"bI6vrooe"}

        data: {"id":"chatcmpl-ERFLskoIbJG8xXBad5VwyfHuJsCKr","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"."},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"Yb9PAvbk"}

        data: {"id":"chatcmpl-ERFLskoIbJG8xXBad5VwyfHuJsCKr","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}],"usage":null,"obfuscation":"nB7voyuU"}

        data: {"id":"chatcmpl-ERFLskoIbJG8xXBad5VwyfHuJsCKr","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[],"usage":{"prompt_tokens":289,"completion_tokens":7,"total_tokens":296,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"obfuscation":"q7wP8VlU"}

        data: [DONE]

version: 1
