metadata:
  wireproof:
    format: 1
    evidence:
      grade: constructed
      sources:
      - https://github.com/nimiplatform/nimi/blob/38e5e02/runtime/internal/capabilitydriver/spark_text.go
      - https://www.xfyun.cn/doc/spark/X1http.html
      - https://github.com/eosphoros-ai/DB-GPT/blob/651fc13/packages/dbgpt-core/src/dbgpt/model/proxy/llms/spark.py
      - https://github.com/lobehub/lobehub/blob/469da37/packages/model-runtime/src/core/streams/spark.ts
      note: 'Not captured: the words, ids and token counts are made up. Inferred: the envelope and the missing finish reason, from an adapter''s code and captures of /v1. Inferred: calls come whole, in a list with ids, as adapters read them. The id''s form is made up.'
interactions:
- request:
    method: POST
    uri: https://spark-api-open.xf-yun.com/x2/chat/completions
    headers:
      Host:
      - spark-api-open.xf-yun.com
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '572'
    body: '{"thinking":{"type":"disabled"},"model":"spark-x","messages":[{"role":"user","content":"She said \"hi\"\nC:\\temp\n\nSave the two lines above, exactly as written, as one note on record 9007199254740993. Then give me its reference."}],"tools":[{"type":"function","function":{"name":"save_note","description":"Save a note and attach it to records.","parameters":{"type":"object","properties":{"text":{"type":"string","description":"The note, with its line breaks"},"record_ids":{"type":"array","items":{"type":"integer"}}},"required":["text","record_ids"]}}}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '502'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha000cbebe@dx1a2d3b2300096e6fc7","id":"cha000cbebe@dx1a2d3b2300096e6fc7","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"","tool_calls":[{"index":0,"id":"call_DN23h9gVe1mve6FccJycoplQ","type":"function","function":{"arguments":"{\"text\":\"She said \\\"hi\\\"\\nC:\\\\temp\",\"record_ids\":[9007199254740993]}","name":"save_note"}}]},"index":0}],"usage":{"prompt_tokens":122,"completion_tokens":30,"total_tokens":152}}

        data: [DONE]

- request:
    method: POST
    uri: https://spark-api-open.xf-yun.com/x2/chat/completions
    headers:
      Host:
      - spark-api-open.xf-yun.com
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '911'
    body: '{"thinking":{"type":"disabled"},"model":"spark-x","messages":[{"role":"user","content":"She said \"hi\"\nC:\\temp\n\nSave the two lines above, exactly as written, as one note on record 9007199254740993. Then give me its reference."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_DN23h9gVe1mve6FccJycoplQ","type":"function","function":{"name":"save_note","arguments":"{\"text\":\"She said \\\"hi\\\"\\nC:\\\\temp\",\"record_ids\":[9007199254740993]}"}}]},{"role":"tool","tool_call_id":"call_DN23h9gVe1mve6FccJycoplQ","content":"the note was saved as N-204"}],"tools":[{"type":"function","function":{"name":"save_note","description":"Save a note and attach it to records.","parameters":{"type":"object","properties":{"text":{"type":"string","description":"The note, with its line breaks"},"record_ids":{"type":"array","items":{"type":"integer"}}},"required":["text","record_ids"]}}}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '1969'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha000a83c2@dx1a2d3b230009d6b848","id":"cha000a83c2@dx1a2d3b230009d6b848","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"The"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000a83c2@dx1a2d3b230009d6b848","id":"cha000a83c2@dx1a2d3b230009d6b848","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" note"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000a83c2@dx1a2d3b230009d6b848","id":"cha000a83c2@dx1a2d3b230009d6b848","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"'s"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000a83c2@dx1a2d3b230009d6b848","id":"cha000a83c2@dx1a2d3b230009d6b848","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" reference"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000a83c2@dx1a2d3b230009d6b848","id":"cha000a83c2@dx1a2d3b230009d6b848","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" is"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000a83c2@dx1a2d3b230009d6b848","id":"cha000a83c2@dx1a2d3b230009d6b848","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" N"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000a83c2@dx1a2d3b230009d6b848","id":"cha000a83c2@dx1a2d3b230009d6b848","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"-2"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000a83c2@dx1a2d3b230009d6b848","id":"cha000a83c2@dx1a2d3b230009d6b848","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"04"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000a83c2@dx1a2d3b230009d6b848","id":"cha000a83c2@dx1a2d3b230009d6b848","created":1798848002,"choices":[{"delta":{"role":"assistant","content":"."},"index":0}],"usage":{"prompt_tokens":207,"completion_tokens":9,"total_tokens":216}}

        data: [DONE]

version: 1
