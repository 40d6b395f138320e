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
      - '585'
    body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"She said \"hi\"\nC:\\temp\n\nSave the two lines above, exactly as written, as one note on record 9007199254740993. Then give me its reference."}],"tools":[{"type":"function","function":{"name":"save_note","description":"Save a note and attach it to records.","parameters":{"type":"object","properties":{"text":{"type":"string","description":"The note, with its line breaks"},"record_ids":{"type":"array","items":{"type":"integer"}}},"required":["text","record_ids"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream; charset=utf-8
      Content-Length:
      - '10245'
    body:
      string: |+
        data: {"id":"chatcmpl-eXntjIOC0GQfikWeNONHfwnljB4BC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"role":"assistant","content":null,"tool_calls":[{"index":0,"id":"call_JnHAociIYpvAz0k3Fh5YyjNQ","type":"function","function":{"name":"save_note","arguments":""}}],"refusal":null},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"M7TtVrHV"}

        data: {"id":"chatcmpl-eXntjIOC0GQfikWeNONHfwnljB4BC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\""}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"2LPZObpM"}

        data: {"id":"chatcmpl-eXntjIOC0GQfikWeNONHfwnljB4BC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"text"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"iao3TzTQ"}

        data: {"id":"chatcmpl-eXntjIOC0GQfikWeNONHfwnljB4BC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"bcpVAifm"}

        data: {"id":"chatcmpl-eXntjIOC0GQfikWeNONHfwnljB4BC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"S"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"E4VKIYZT"}

        data: {"id":"chatcmpl-eXntjIOC0GQfikWeNONHfwnljB4BC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"he"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"rmVPLzuC"}

        data: {"id":"chatcmpl-eXntjIOC0GQfikWeNONHfwnljB4BC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" said"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"oLnH6Es4"}

        data: {"id":"chatcmpl-eXntjIOC0GQfikWeNONHfwnljB4BC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \\"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"Pg7GYGL3"}

        data: {"id":"chatcmpl-eXntjIOC0GQfikWeNONHfwnljB4BC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"h"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"5iuDWP8e"}

        data: {"id":"chatcmpl-eXntjIOC0GQfikWeNONHfwnljB4BC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"i"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"HyIE1xYe"}

        data: {"id":"chatcmpl-eXntjIOC0GQfikWeNONHfwnljB4BC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\\""}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"EEl3UZQ6"}

        data: {"id":"chatcmpl-eXntjIOC0GQfikWeNONHfwnljB4BC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\n"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"GtKzFsay"}

        data: {"id":"chatcmpl-eXntjIOC0GQfikWeNONHfwnljB4BC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"C"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"QRFgeuBh"}

        data: {"id":"chatcmpl-eXntjIOC0GQfikWeNONHfwnljB4BC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":":\\"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"hUQUrLwH"}

        data: {"id":"chatcmpl-eXntjIOC0GQfikWeNONHfwnljB4BC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\t"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"F3hPdXWb"}

        data: {"id":"chatcmpl-eXntjIOC0GQfikWeNONHfwnljB4BC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"emp"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"Vo1xQg2f"}

        data: {"id":"chatcmpl-eXntjIOC0GQfikWeNONHfwnljB4BC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"gk6e6AfA"}

        data: {"id":"chatcmpl-eXntjIOC0GQfikWeNONHfwnljB4BC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"r"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"pUSTbsu5"}

        data: {"id":"chatcmpl-eXntjIOC0GQfikWeNONHfwnljB4BC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"ecord"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"7rzgAMhS"}

        data: {"id":"chatcmpl-eXntjIOC0GQfikWeNONHfwnljB4BC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"_i"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"1gCmcMGT"}

        data: {"id":"chatcmpl-eXntjIOC0GQfikWeNONHfwnljB4BC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"ds"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"LL20lrWZ"}

        data: {"id":"chatcmpl-eXntjIOC0GQfikWeNONHfwnljB4BC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"UhmFava7"}

        data: {"id":"chatcmpl-eXntjIOC0GQfikWeNONHfwnljB4BC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"[9"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"YidVCmRB"}

        data: {"id":"chatcmpl-eXntjIOC0GQfikWeNONHfwnljB4BC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"007199254740993"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"YXRQeDx3"}

        data: {"id":"chatcmpl-eXntjIOC0GQfikWeNONHfwnljB4BC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"]}"}}]},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"Rd03dH72"}

        data: {"id":"chatcmpl-eXntjIOC0GQfikWeNONHfwnljB4BC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"tool_calls"}],"usage":null,"obfuscation":"McfHICI2"}

        data: {"id":"chatcmpl-eXntjIOC0GQfikWeNONHfwnljB4BC","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[],"usage":{"prompt_tokens":122,"completion_tokens":30,"total_tokens":152,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"obfuscation":"h82JSquW"}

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
      - '924'
    body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"She said \"hi\"\nC:\\temp\n\nSave the two lines above, exactly as written, as one note on record 9007199254740993. Then give me its reference."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_JnHAociIYpvAz0k3Fh5YyjNQ","type":"function","function":{"name":"save_note","arguments":"{\"text\":\"She said \\\"hi\\\"\\nC:\\\\temp\",\"record_ids\":[9007199254740993]}"}}]},{"role":"tool","tool_call_id":"call_JnHAociIYpvAz0k3Fh5YyjNQ","content":"the note was saved as N-204"}],"tools":[{"type":"function","function":{"name":"save_note","description":"Save a note and attach it to records.","parameters":{"type":"object","properties":{"text":{"type":"string","description":"The note, with its line breaks"},"record_ids":{"type":"array","items":{"type":"integer"}}},"required":["text","record_ids"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream; charset=utf-8
      Content-Length:
      - '4158'
    body:
      string: |+
        data: {"id":"chatcmpl-umC1RpJTzVw8NpFjJ3Lnh19j0lhdk","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"xJTNK9VW"}

        data: {"id":"chatcmpl-umC1RpJTzVw8NpFjJ3Lnh19j0lhdk","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"The"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"XLwaztrD"}

        data: {"id":"chatcmpl-umC1RpJTzVw8NpFjJ3Lnh19j0lhdk","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" note"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"cAEF995f"}

        data: {"id":"chatcmpl-umC1RpJTzVw8NpFjJ3Lnh19j0lhdk","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"'s"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"bIZ56Jj6"}

        data: {"id":"chatcmpl-umC1RpJTzVw8NpFjJ3Lnh19j0lhdk","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" reference"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"yEENbmz9"}

        data: {"id":"chatcmpl-umC1RpJTzVw8NpFjJ3Lnh19j0lhdk","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" is"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"sGr6w6cw"}

        data: {"id":"chatcmpl-umC1RpJTzVw8NpFjJ3Lnh19j0lhdk","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" N"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"8HFXicsa"}

        data: {"id":"chatcmpl-umC1RpJTzVw8NpFjJ3Lnh19j0lhdk","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"-2"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"GCcfGTnp"}

        data: {"id":"chatcmpl-umC1RpJTzVw8NpFjJ3Lnh19j0lhdk","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"04"},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"sc9U3acE"}

        data: {"id":"chatcmpl-umC1RpJTzVw8NpFjJ3Lnh19j0lhdk","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"."},"logprobs":null,"finish_reason":null}],"usage":null,"obfuscation":"37dNd0cY"}

        data: {"id":"chatcmpl-umC1RpJTzVw8NpFjJ3Lnh19j0lhdk","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}],"usage":null,"obfuscation":"rIbZP89s"}

        data: {"id":"chatcmpl-umC1RpJTzVw8NpFjJ3Lnh19j0lhdk","object":"chat.completion.chunk","created":1798848000,"model":"gpt-4o-mini-2024-07-18","service_tier":"default","system_fingerprint":"fp_0000000000","choices":[],"usage":{"prompt_tokens":207,"completion_tokens":9,"total_tokens":216,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"obfuscation":"Ybhcy3mn"}

        data: [DONE]

version: 1
