metadata:
  wireproof:
    format: 1
    evidence:
      grade: constructed
      sources:
      - https://www.xfyun.cn/doc/spark/HTTP调用文档.html
      - https://github.com/eosphoros-ai/DB-GPT/blob/651fc13/packages/dbgpt-core/src/dbgpt/model/proxy/llms/spark.py
      - https://github.com/lobehub/lobehub/blob/469da37/packages/model-runtime/src/core/streams/spark.ts
      - https://github.com/wwweibu/Lrobot/blob/b88f4d0/storage/record/model.md
      - https://github.com/iFLYTEK-OP/websdk-java-demo/blob/04da7b3/src/main/java/cn/xfyun/demo/spark/SparkChatClientApp.java
      note: 'Not captured: the words, ids and token counts are made up. Inferred: the form of a streamed call and the round after a tool result, both from adapters'' code. Only a plain reply''s call object has been captured.'
interactions:
- request:
    method: POST
    uri: https://spark-api-open.xf-yun.com/v1/chat/completions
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
      - '542'
    body: '{"model":"4.0Ultra","messages":[{"role":"user","content":"She said \"hi\"\nC:\\temp\n\nSave the two lines above, exactly as written, as one note on record 9007199254740993. Then give me its reference."}],"tools":[{"type":"function","function":{"name":"save_note","description":"Save a note and attach it to records.","parameters":{"type":"object","properties":{"text":{"type":"string","description":"The note, with its line breaks"},"record_ids":{"type":"array","items":{"type":"integer"}}},"required":["text","record_ids"]}}}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '453'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha00005681@dx1a2d3b230008e47fef","id":"cha00005681@dx1a2d3b230008e47fef","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"","tool_calls":{"type":"function","function":{"arguments":"{\"text\":\"She said \\\"hi\\\"\\nC:\\\\temp\",\"record_ids\":[9007199254740993]}","name":"save_note"}}},"index":0}],"usage":{"prompt_tokens":122,"completion_tokens":30,"total_tokens":152}}

        data: [DONE]

- request:
    method: POST
    uri: https://spark-api-open.xf-yun.com/v1/chat/completions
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
      - '865'
    body: '{"model":"4.0Ultra","messages":[{"role":"user","content":"She said \"hi\"\nC:\\temp\n\nSave the two lines above, exactly as written, as one note on record 9007199254740993. Then give me its reference."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_939e05ba9201e6d7","type":"function","function":{"name":"save_note","arguments":"{\"text\":\"She said \\\"hi\\\"\\nC:\\\\temp\",\"record_ids\":[9007199254740993]}"}}]},{"role":"tool","tool_call_id":"call_939e05ba9201e6d7","content":"the note was saved as N-204"}],"tools":[{"type":"function","function":{"name":"save_note","description":"Save a note and attach it to records.","parameters":{"type":"object","properties":{"text":{"type":"string","description":"The note, with its line breaks"},"record_ids":{"type":"array","items":{"type":"integer"}}},"required":["text","record_ids"]}}}],"stream":true}'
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
        data: {"code":0,"message":"Success","sid":"cha000355e9@dx1a2d3b23000b1a43a7","id":"cha000355e9@dx1a2d3b23000b1a43a7","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"The"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000355e9@dx1a2d3b23000b1a43a7","id":"cha000355e9@dx1a2d3b23000b1a43a7","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" note"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000355e9@dx1a2d3b23000b1a43a7","id":"cha000355e9@dx1a2d3b23000b1a43a7","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"'s"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000355e9@dx1a2d3b23000b1a43a7","id":"cha000355e9@dx1a2d3b23000b1a43a7","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" reference"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000355e9@dx1a2d3b23000b1a43a7","id":"cha000355e9@dx1a2d3b23000b1a43a7","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" is"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000355e9@dx1a2d3b23000b1a43a7","id":"cha000355e9@dx1a2d3b23000b1a43a7","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" N"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000355e9@dx1a2d3b23000b1a43a7","id":"cha000355e9@dx1a2d3b23000b1a43a7","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"-2"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000355e9@dx1a2d3b23000b1a43a7","id":"cha000355e9@dx1a2d3b23000b1a43a7","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"04"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000355e9@dx1a2d3b23000b1a43a7","id":"cha000355e9@dx1a2d3b23000b1a43a7","created":1798848002,"choices":[{"delta":{"role":"assistant","content":"."},"index":0}],"usage":{"prompt_tokens":203,"completion_tokens":9,"total_tokens":212}}

        data: [DONE]

version: 1
