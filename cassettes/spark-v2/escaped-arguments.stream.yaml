metadata:
  wireproof:
    format: 1
    evidence:
      grade: constructed
      sources:
      - https://www.xfyun.cn/doc/spark/X1http.html
      - https://github.com/eosphoros-ai/DB-GPT/blob/651fc13/packages/dbgpt-core/src/dbgpt/model/proxy/llms/spark.py
      - https://github.com/lobehub/lobehub/blob/469da37/packages/model-runtime/src/core/streams/spark.ts
      - https://github.com/ChatLunaLab/chatluna/blob/640af8f/packages/adapter-spark/src/requester.ts
      - https://github.com/iFLYTEK-OP/websdk-java-demo/blob/04da7b3/src/main/java/cn/xfyun/demo/spark/SparkChatClientApp.java
      note: 'Not captured: the words, ids and token counts are made up. Inferred: the envelope and the missing finish reason, from captures of /v1. Inferred: calls come whole, in a list with ids. One adapter expects that, while the vendor''s demo reads an object.'
interactions:
- request:
    method: POST
    uri: https://spark-api-open.xf-yun.com/v2/chat/completions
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
      - '590'
    body: '{"thinking":{"type":"disabled"},"keep_alive":true,"model":"spark-x","messages":[{"role":"user","content":"She said \"hi\"\nC:\\temp\n\nSave the two lines above, exactly as written, as one note on record 9007199254740993. Then give me its reference."}],"tools":[{"type":"function","function":{"name":"save_note","description":"Save a note and attach it to records.","parameters":{"type":"object","properties":{"text":{"type":"string","description":"The note, with its line breaks"},"record_ids":{"type":"array","items":{"type":"integer"}}},"required":["text","record_ids"]}}}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '695'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha0007b53c@dx1a2d3b23000922921a","id":"cha0007b53c@dx1a2d3b23000922921a","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"","tool_calls":[{"index":0,"id":"call_YAVlbxN7XfZzSE8wFcO50SyP","type":"function","function":{"arguments":"{\"text\":\"She said \\\"hi\\\"\\nC:\\\\temp\",\"record_ids\":[9007199254740993]}","name":"save_note"}}]},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0007b53c@dx1a2d3b23000922921a","id":"cha0007b53c@dx1a2d3b23000922921a","created":1798848000,"choices":[{"delta":{"role":"assistant"},"index":0}],"usage":{"prompt_tokens":122,"completion_tokens":30,"total_tokens":152}}

        data: [DONE]

- request:
    method: POST
    uri: https://spark-api-open.xf-yun.com/v2/chat/completions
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
      - '929'
    body: '{"thinking":{"type":"disabled"},"keep_alive":true,"model":"spark-x","messages":[{"role":"user","content":"She said \"hi\"\nC:\\temp\n\nSave the two lines above, exactly as written, as one note on record 9007199254740993. Then give me its reference."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_YAVlbxN7XfZzSE8wFcO50SyP","type":"function","function":{"name":"save_note","arguments":"{\"text\":\"She said \\\"hi\\\"\\nC:\\\\temp\",\"record_ids\":[9007199254740993]}"}}]},{"role":"tool","tool_call_id":"call_YAVlbxN7XfZzSE8wFcO50SyP","content":"the note was saved as N-204"}],"tools":[{"type":"function","function":{"name":"save_note","description":"Save a note and attach it to records.","parameters":{"type":"object","properties":{"text":{"type":"string","description":"The note, with its line breaks"},"record_ids":{"type":"array","items":{"type":"integer"}}},"required":["text","record_ids"]}}}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '2162'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha0004aacf@dx1a2d3b230009cc9311","id":"cha0004aacf@dx1a2d3b230009cc9311","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"The"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0004aacf@dx1a2d3b230009cc9311","id":"cha0004aacf@dx1a2d3b230009cc9311","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" note"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0004aacf@dx1a2d3b230009cc9311","id":"cha0004aacf@dx1a2d3b230009cc9311","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"'s"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0004aacf@dx1a2d3b230009cc9311","id":"cha0004aacf@dx1a2d3b230009cc9311","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" reference"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0004aacf@dx1a2d3b230009cc9311","id":"cha0004aacf@dx1a2d3b230009cc9311","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" is"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0004aacf@dx1a2d3b230009cc9311","id":"cha0004aacf@dx1a2d3b230009cc9311","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" N"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0004aacf@dx1a2d3b230009cc9311","id":"cha0004aacf@dx1a2d3b230009cc9311","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"-2"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0004aacf@dx1a2d3b230009cc9311","id":"cha0004aacf@dx1a2d3b230009cc9311","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"04"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0004aacf@dx1a2d3b230009cc9311","id":"cha0004aacf@dx1a2d3b230009cc9311","created":1798848002,"choices":[{"delta":{"role":"assistant","content":"."},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha0004aacf@dx1a2d3b230009cc9311","id":"cha0004aacf@dx1a2d3b230009cc9311","created":1798848002,"choices":[{"delta":{"role":"assistant"},"index":0}],"usage":{"prompt_tokens":207,"completion_tokens":9,"total_tokens":216}}

        data: [DONE]

version: 1
