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
      note: 'Not captured: the words, ids and token counts are made up. Inferred: the envelope and the missing finish reason, from captures of /v1. Inferred: calls come whole, in a list with ids. One adapter expects that, while the vendor''s demo reads an object. Inferred: that one reply can hold two calls.'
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
      - '457'
    body: '{"thinking":{"type":"disabled"},"keep_alive":true,"model":"spark-x","messages":[{"role":"user","content":"How warm is it in Oslo and in Cairo? Look both up at the same time."}],"tools":[{"type":"function","function":{"name":"get_temperature","description":"Get the current temperature in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The city''s name alone, in English"}},"required":["city"]}}}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '778'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha000ea6f7@dx1a2d3b23000df24955","id":"cha000ea6f7@dx1a2d3b23000df24955","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"","tool_calls":[{"index":0,"id":"call_Pmo4vuMUX2LFKdhBi2HLsHSE","type":"function","function":{"arguments":"{\"city\":\"Oslo\"}","name":"get_temperature"}},{"index":1,"id":"call_SjosJzdBxJRTajXRg4U6N9eX","type":"function","function":{"arguments":"{\"city\":\"Cairo\"}","name":"get_temperature"}}]},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000ea6f7@dx1a2d3b23000df24955","id":"cha000ea6f7@dx1a2d3b23000df24955","created":1798848000,"choices":[{"delta":{"role":"assistant"},"index":0}],"usage":{"prompt_tokens":89,"completion_tokens":24,"total_tokens":113}}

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
      - '972'
    body: '{"thinking":{"type":"disabled"},"keep_alive":true,"model":"spark-x","messages":[{"role":"user","content":"How warm is it in Oslo and in Cairo? Look both up at the same time."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_Pmo4vuMUX2LFKdhBi2HLsHSE","type":"function","function":{"name":"get_temperature","arguments":"{\"city\":\"Oslo\"}"}},{"id":"call_SjosJzdBxJRTajXRg4U6N9eX","type":"function","function":{"name":"get_temperature","arguments":"{\"city\":\"Cairo\"}"}}]},{"role":"tool","tool_call_id":"call_Pmo4vuMUX2LFKdhBi2HLsHSE","content":"14 degrees Celsius in Oslo"},{"role":"tool","tool_call_id":"call_SjosJzdBxJRTajXRg4U6N9eX","content":"31 degrees Celsius in Cairo"}],"tools":[{"type":"function","function":{"name":"get_temperature","description":"Get the current temperature in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The city''s name alone, in English"}},"required":["city"]}}}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '2586'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha000846f6@dx1a2d3b2300077043c6","id":"cha000846f6@dx1a2d3b2300077043c6","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"It"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000846f6@dx1a2d3b2300077043c6","id":"cha000846f6@dx1a2d3b2300077043c6","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" is"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000846f6@dx1a2d3b2300077043c6","id":"cha000846f6@dx1a2d3b2300077043c6","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" 14"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000846f6@dx1a2d3b2300077043c6","id":"cha000846f6@dx1a2d3b2300077043c6","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" degrees"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000846f6@dx1a2d3b2300077043c6","id":"cha000846f6@dx1a2d3b2300077043c6","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" in"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000846f6@dx1a2d3b2300077043c6","id":"cha000846f6@dx1a2d3b2300077043c6","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" Oslo"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000846f6@dx1a2d3b2300077043c6","id":"cha000846f6@dx1a2d3b2300077043c6","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" and"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000846f6@dx1a2d3b2300077043c6","id":"cha000846f6@dx1a2d3b2300077043c6","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" 31"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000846f6@dx1a2d3b2300077043c6","id":"cha000846f6@dx1a2d3b2300077043c6","created":1798848002,"choices":[{"delta":{"role":"assistant","content":" in"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000846f6@dx1a2d3b2300077043c6","id":"cha000846f6@dx1a2d3b2300077043c6","created":1798848002,"choices":[{"delta":{"role":"assistant","content":" Cairo"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000846f6@dx1a2d3b2300077043c6","id":"cha000846f6@dx1a2d3b2300077043c6","created":1798848002,"choices":[{"delta":{"role":"assistant","content":"."},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000846f6@dx1a2d3b2300077043c6","id":"cha000846f6@dx1a2d3b2300077043c6","created":1798848002,"choices":[{"delta":{"role":"assistant"},"index":0}],"usage":{"prompt_tokens":218,"completion_tokens":11,"total_tokens":229}}

        data: [DONE]

version: 1
