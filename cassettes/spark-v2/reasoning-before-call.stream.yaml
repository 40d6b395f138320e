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
      - '484'
    body: '{"thinking":{"type":"enabled"},"keep_alive":true,"model":"spark-x","messages":[{"role":"user","content":"A part''s code is \"J-\" followed by three times four. Work out the code, then look up its stock."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '3703'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha000d7e48@dx1a2d3b230004931ee4","id":"cha000d7e48@dx1a2d3b230004931ee4","created":1798848000,"choices":[{"delta":{"role":"assistant","reasoning_content":"Three"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000d7e48@dx1a2d3b230004931ee4","id":"cha000d7e48@dx1a2d3b230004931ee4","created":1798848000,"choices":[{"delta":{"role":"assistant","reasoning_content":" times"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000d7e48@dx1a2d3b230004931ee4","id":"cha000d7e48@dx1a2d3b230004931ee4","created":1798848000,"choices":[{"delta":{"role":"assistant","reasoning_content":" four"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000d7e48@dx1a2d3b230004931ee4","id":"cha000d7e48@dx1a2d3b230004931ee4","created":1798848000,"choices":[{"delta":{"role":"assistant","reasoning_content":" is"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000d7e48@dx1a2d3b230004931ee4","id":"cha000d7e48@dx1a2d3b230004931ee4","created":1798848001,"choices":[{"delta":{"role":"assistant","reasoning_content":" twelve"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000d7e48@dx1a2d3b230004931ee4","id":"cha000d7e48@dx1a2d3b230004931ee4","created":1798848001,"choices":[{"delta":{"role":"assistant","reasoning_content":", "},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000d7e48@dx1a2d3b230004931ee4","id":"cha000d7e48@dx1a2d3b230004931ee4","created":1798848001,"choices":[{"delta":{"role":"assistant","reasoning_content":"so"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000d7e48@dx1a2d3b230004931ee4","id":"cha000d7e48@dx1a2d3b230004931ee4","created":1798848001,"choices":[{"delta":{"role":"assistant","reasoning_content":" the"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000d7e48@dx1a2d3b230004931ee4","id":"cha000d7e48@dx1a2d3b230004931ee4","created":1798848002,"choices":[{"delta":{"role":"assistant","reasoning_content":" code"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000d7e48@dx1a2d3b230004931ee4","id":"cha000d7e48@dx1a2d3b230004931ee4","created":1798848002,"choices":[{"delta":{"role":"assistant","reasoning_content":" is"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000d7e48@dx1a2d3b230004931ee4","id":"cha000d7e48@dx1a2d3b230004931ee4","created":1798848002,"choices":[{"delta":{"role":"assistant","reasoning_content":" J"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000d7e48@dx1a2d3b230004931ee4","id":"cha000d7e48@dx1a2d3b230004931ee4","created":1798848002,"choices":[{"delta":{"role":"assistant","reasoning_content":"-1"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000d7e48@dx1a2d3b230004931ee4","id":"cha000d7e48@dx1a2d3b230004931ee4","created":1798848003,"choices":[{"delta":{"role":"assistant","reasoning_content":"2"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000d7e48@dx1a2d3b230004931ee4","id":"cha000d7e48@dx1a2d3b230004931ee4","created":1798848003,"choices":[{"delta":{"role":"assistant","reasoning_content":"."},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000d7e48@dx1a2d3b230004931ee4","id":"cha000d7e48@dx1a2d3b230004931ee4","created":1798848003,"choices":[{"delta":{"role":"assistant","content":"","tool_calls":[{"index":0,"id":"call_HAH5MOcxpH1cHH9KLtOb0o5a","type":"function","function":{"arguments":"{\"sku\":\"J-12\"}","name":"get_stock"}}]},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000d7e48@dx1a2d3b230004931ee4","id":"cha000d7e48@dx1a2d3b230004931ee4","created":1798848003,"choices":[{"delta":{"role":"assistant"},"index":0}],"usage":{"prompt_tokens":96,"completion_tokens":27,"total_tokens":123}}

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
      - '771'
    body: '{"thinking":{"type":"enabled"},"keep_alive":true,"model":"spark-x","messages":[{"role":"user","content":"A part''s code is \"J-\" followed by three times four. Work out the code, then look up its stock."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_HAH5MOcxpH1cHH9KLtOb0o5a","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"J-12\"}"}}]},{"role":"tool","tool_call_id":"call_HAH5MOcxpH1cHH9KLtOb0o5a","content":"86 units of J-12 are in the cold store"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '4357'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha00015fbf@dx1a2d3b23000eda890d","id":"cha00015fbf@dx1a2d3b23000eda890d","created":1798848000,"choices":[{"delta":{"role":"assistant","reasoning_content":"The"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00015fbf@dx1a2d3b23000eda890d","id":"cha00015fbf@dx1a2d3b23000eda890d","created":1798848000,"choices":[{"delta":{"role":"assistant","reasoning_content":" tool"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00015fbf@dx1a2d3b23000eda890d","id":"cha00015fbf@dx1a2d3b23000eda890d","created":1798848000,"choices":[{"delta":{"role":"assistant","reasoning_content":" counted"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00015fbf@dx1a2d3b23000eda890d","id":"cha00015fbf@dx1a2d3b23000eda890d","created":1798848000,"choices":[{"delta":{"role":"assistant","reasoning_content":" 86"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00015fbf@dx1a2d3b23000eda890d","id":"cha00015fbf@dx1a2d3b23000eda890d","created":1798848001,"choices":[{"delta":{"role":"assistant","reasoning_content":", "},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00015fbf@dx1a2d3b23000eda890d","id":"cha00015fbf@dx1a2d3b23000eda890d","created":1798848001,"choices":[{"delta":{"role":"assistant","reasoning_content":"so"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00015fbf@dx1a2d3b23000eda890d","id":"cha00015fbf@dx1a2d3b23000eda890d","created":1798848001,"choices":[{"delta":{"role":"assistant","reasoning_content":" I"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00015fbf@dx1a2d3b23000eda890d","id":"cha00015fbf@dx1a2d3b23000eda890d","created":1798848001,"choices":[{"delta":{"role":"assistant","reasoning_content":" can"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00015fbf@dx1a2d3b23000eda890d","id":"cha00015fbf@dx1a2d3b23000eda890d","created":1798848002,"choices":[{"delta":{"role":"assistant","reasoning_content":" answer"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00015fbf@dx1a2d3b23000eda890d","id":"cha00015fbf@dx1a2d3b23000eda890d","created":1798848002,"choices":[{"delta":{"role":"assistant","reasoning_content":"."},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00015fbf@dx1a2d3b23000eda890d","id":"cha00015fbf@dx1a2d3b23000eda890d","created":1798848002,"choices":[{"delta":{"role":"assistant","content":"There"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00015fbf@dx1a2d3b23000eda890d","id":"cha00015fbf@dx1a2d3b23000eda890d","created":1798848002,"choices":[{"delta":{"role":"assistant","content":" are"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00015fbf@dx1a2d3b23000eda890d","id":"cha00015fbf@dx1a2d3b23000eda890d","created":1798848003,"choices":[{"delta":{"role":"assistant","content":" 86"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00015fbf@dx1a2d3b23000eda890d","id":"cha00015fbf@dx1a2d3b23000eda890d","created":1798848003,"choices":[{"delta":{"role":"assistant","content":" units"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00015fbf@dx1a2d3b23000eda890d","id":"cha00015fbf@dx1a2d3b23000eda890d","created":1798848003,"choices":[{"delta":{"role":"assistant","content":" of"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00015fbf@dx1a2d3b23000eda890d","id":"cha00015fbf@dx1a2d3b23000eda890d","created":1798848003,"choices":[{"delta":{"role":"assistant","content":" J"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00015fbf@dx1a2d3b23000eda890d","id":"cha00015fbf@dx1a2d3b23000eda890d","created":1798848004,"choices":[{"delta":{"role":"assistant","content":"-1"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00015fbf@dx1a2d3b23000eda890d","id":"cha00015fbf@dx1a2d3b23000eda890d","created":1798848004,"choices":[{"delta":{"role":"assistant","content":"2"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00015fbf@dx1a2d3b23000eda890d","id":"cha00015fbf@dx1a2d3b23000eda890d","created":1798848004,"choices":[{"delta":{"role":"assistant","content":"."},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha00015fbf@dx1a2d3b23000eda890d","id":"cha00015fbf@dx1a2d3b23000eda890d","created":1798848004,"choices":[{"delta":{"role":"assistant"},"index":0}],"usage":{"prompt_tokens":168,"completion_tokens":19,"total_tokens":187}}

        data: [DONE]

version: 1
