metadata:
  wireproof:
    format: 1
    evidence:
      grade: constructed
      sources:
      - https://github.com/iFLYTEK-OP/websdk-java/blob/15ca7bb/doc/spark/maasapi.md
      note: 'Not captured: the words, ids and token counts are made up. Inferred: the last chunk, which the vendor''s sample leaves out and its demo reads. Inferred: calls have OpenAI''s form. The sources show none.'
interactions:
- request:
    method: POST
    uri: https://maas-api.cn-huabei-1.xf-yun.com/v1/chat/completions
    headers:
      Host:
      - maas-api.cn-huabei-1.xf-yun.com
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '585'
    body: '{"model":"xdeepseekr1","messages":[{"role":"user","content":"She said \"hi\"\nC:\\temp\n\nSave the two lines above, exactly as written, as one note on record 9007199254740993. Then give me its reference."}],"tools":[{"type":"function","function":{"name":"save_note","description":"Save a note and attach it to records.","parameters":{"type":"object","properties":{"text":{"type":"string","description":"The note, with its line breaks"},"record_ids":{"type":"array","items":{"type":"integer"}}},"required":["text","record_ids"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '828'
    body:
      string: |+
        data: {"id":"cht000849c4@dx1a2d3b230005eb9c92","object":"chat.completion.chunk","created":1798848000,"model":"xdeepseekr1","choices":[{"index":0,"delta":{"content":"","reasoning_content":"","plugins_content":null,"tool_calls":[{"index":0,"id":"call_KeLN8ldot38JJivYHG1ca4YN","type":"function","function":{"arguments":"{\"text\":\"She said \\\"hi\\\"\\nC:\\\\temp\",\"record_ids\":[9007199254740993]}","name":"save_note"}}]}}],"usage":{"prompt_tokens":0,"completion_tokens":0,"total_tokens":0}}

        data: {"id":"cht000849c4@dx1a2d3b230005eb9c92","object":"chat.completion.chunk","created":1798848000,"model":"xdeepseekr1","choices":[{"index":0,"delta":{"content":"","reasoning_content":"","plugins_content":null},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":122,"completion_tokens":30,"total_tokens":152}}

        data: [DONE]

- request:
    method: POST
    uri: https://maas-api.cn-huabei-1.xf-yun.com/v1/chat/completions
    headers:
      Host:
      - maas-api.cn-huabei-1.xf-yun.com
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '924'
    body: '{"model":"xdeepseekr1","messages":[{"role":"user","content":"She said \"hi\"\nC:\\temp\n\nSave the two lines above, exactly as written, as one note on record 9007199254740993. Then give me its reference."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_KeLN8ldot38JJivYHG1ca4YN","type":"function","function":{"name":"save_note","arguments":"{\"text\":\"She said \\\"hi\\\"\\nC:\\\\temp\",\"record_ids\":[9007199254740993]}"}}]},{"role":"tool","tool_call_id":"call_KeLN8ldot38JJivYHG1ca4YN","content":"the note was saved as N-204"}],"tools":[{"type":"function","function":{"name":"save_note","description":"Save a note and attach it to records.","parameters":{"type":"object","properties":{"text":{"type":"string","description":"The note, with its line breaks"},"record_ids":{"type":"array","items":{"type":"integer"}}},"required":["text","record_ids"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '2921'
    body:
      string: |+
        data: {"id":"cht000ba8cd@dx1a2d3b2300081e4353","object":"chat.completion.chunk","created":1798848000,"model":"xdeepseekr1","choices":[{"index":0,"delta":{"content":"The","reasoning_content":"","plugins_content":null}}],"usage":{"prompt_tokens":0,"completion_tokens":0,"total_tokens":0}}

        data: {"id":"cht000ba8cd@dx1a2d3b2300081e4353","object":"chat.completion.chunk","created":1798848000,"model":"xdeepseekr1","choices":[{"index":0,"delta":{"content":" note","reasoning_content":"","plugins_content":null}}],"usage":{"prompt_tokens":0,"completion_tokens":0,"total_tokens":0}}

        data: {"id":"cht000ba8cd@dx1a2d3b2300081e4353","object":"chat.completion.chunk","created":1798848000,"model":"xdeepseekr1","choices":[{"index":0,"delta":{"content":"'s","reasoning_content":"","plugins_content":null}}],"usage":{"prompt_tokens":0,"completion_tokens":0,"total_tokens":0}}

        data: {"id":"cht000ba8cd@dx1a2d3b2300081e4353","object":"chat.completion.chunk","created":1798848000,"model":"xdeepseekr1","choices":[{"index":0,"delta":{"content":" reference","reasoning_content":"","plugins_content":null}}],"usage":{"prompt_tokens":0,"completion_tokens":0,"total_tokens":0}}

        data: {"id":"cht000ba8cd@dx1a2d3b2300081e4353","object":"chat.completion.chunk","created":1798848000,"model":"xdeepseekr1","choices":[{"index":0,"delta":{"content":" is","reasoning_content":"","plugins_content":null}}],"usage":{"prompt_tokens":0,"completion_tokens":0,"total_tokens":0}}

        data: {"id":"cht000ba8cd@dx1a2d3b2300081e4353","object":"chat.completion.chunk","created":1798848000,"model":"xdeepseekr1","choices":[{"index":0,"delta":{"content":" N","reasoning_content":"","plugins_content":null}}],"usage":{"prompt_tokens":0,"completion_tokens":0,"total_tokens":0}}

        data: {"id":"cht000ba8cd@dx1a2d3b2300081e4353","object":"chat.completion.chunk","created":1798848000,"model":"xdeepseekr1","choices":[{"index":0,"delta":{"content":"-2","reasoning_content":"","plugins_content":null}}],"usage":{"prompt_tokens":0,"completion_tokens":0,"total_tokens":0}}

        data: {"id":"cht000ba8cd@dx1a2d3b2300081e4353","object":"chat.completion.chunk","created":1798848000,"model":"xdeepseekr1","choices":[{"index":0,"delta":{"content":"04","reasoning_content":"","plugins_content":null}}],"usage":{"prompt_tokens":0,"completion_tokens":0,"total_tokens":0}}

        data: {"id":"cht000ba8cd@dx1a2d3b2300081e4353","object":"chat.completion.chunk","created":1798848000,"model":"xdeepseekr1","choices":[{"index":0,"delta":{"content":".","reasoning_content":"","plugins_content":null}}],"usage":{"prompt_tokens":0,"completion_tokens":0,"total_tokens":0}}

        data: {"id":"cht000ba8cd@dx1a2d3b2300081e4353","object":"chat.completion.chunk","created":1798848000,"model":"xdeepseekr1","choices":[{"index":0,"delta":{"content":"","reasoning_content":"","plugins_content":null},"finish_reason":"stop"}],"usage":{"prompt_tokens":207,"completion_tokens":9,"total_tokens":216}}

        data: [DONE]

version: 1
