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
      - '465'
    body: '{"thinking":{"type":"disabled"},"keep_alive":true,"model":"spark-x","messages":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '630'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha000d7d29@dx1a2d3b23000b8033c1","id":"cha000d7d29@dx1a2d3b23000b8033c1","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"","tool_calls":[{"index":0,"id":"call_qHjW95XQqhHyvKGujukm8t8M","type":"function","function":{"arguments":"{\"sku\":\"H-1\"}","name":"get_stock"}}]},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000d7d29@dx1a2d3b23000b8033c1","id":"cha000d7d29@dx1a2d3b23000b8033c1","created":1798848000,"choices":[{"delta":{"role":"assistant"},"index":0}],"usage":{"prompt_tokens":91,"completion_tokens":12,"total_tokens":103}}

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
      - '778'
    body: '{"thinking":{"type":"disabled"},"keep_alive":true,"model":"spark-x","messages":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_qHjW95XQqhHyvKGujukm8t8M","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"H-1\"}"}}]},{"role":"tool","tool_call_id":"call_qHjW95XQqhHyvKGujukm8t8M","content":"H-1 has been renamed, so call this tool again with the code H-100"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '633'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha000d11ec@dx1a2d3b23000ac7fe53","id":"cha000d11ec@dx1a2d3b23000ac7fe53","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"","tool_calls":[{"index":0,"id":"call_Zc6medBwNH1cP8RoXltDmNBr","type":"function","function":{"arguments":"{\"sku\":\"H-100\"}","name":"get_stock"}}]},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000d11ec@dx1a2d3b23000ac7fe53","id":"cha000d11ec@dx1a2d3b23000ac7fe53","created":1798848000,"choices":[{"delta":{"role":"assistant"},"index":0}],"usage":{"prompt_tokens":169,"completion_tokens":13,"total_tokens":182}}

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
      - '1065'
    body: '{"thinking":{"type":"disabled"},"keep_alive":true,"model":"spark-x","messages":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_qHjW95XQqhHyvKGujukm8t8M","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"H-1\"}"}}]},{"role":"tool","tool_call_id":"call_qHjW95XQqhHyvKGujukm8t8M","content":"H-1 has been renamed, so call this tool again with the code H-100"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_Zc6medBwNH1cP8RoXltDmNBr","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"H-100\"}"}}]},{"role":"tool","tool_call_id":"call_Zc6medBwNH1cP8RoXltDmNBr","content":"55 units of H-100 are in the basement"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '3413'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha000b9308@dx1a2d3b230003b1e72f","id":"cha000b9308@dx1a2d3b230003b1e72f","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"H"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000b9308@dx1a2d3b230003b1e72f","id":"cha000b9308@dx1a2d3b230003b1e72f","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"-1"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000b9308@dx1a2d3b230003b1e72f","id":"cha000b9308@dx1a2d3b230003b1e72f","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" is"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000b9308@dx1a2d3b230003b1e72f","id":"cha000b9308@dx1a2d3b230003b1e72f","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" now"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000b9308@dx1a2d3b230003b1e72f","id":"cha000b9308@dx1a2d3b230003b1e72f","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" H"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000b9308@dx1a2d3b230003b1e72f","id":"cha000b9308@dx1a2d3b230003b1e72f","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"-1"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000b9308@dx1a2d3b230003b1e72f","id":"cha000b9308@dx1a2d3b230003b1e72f","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"00"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000b9308@dx1a2d3b230003b1e72f","id":"cha000b9308@dx1a2d3b230003b1e72f","created":1798848001,"choices":[{"delta":{"role":"assistant","content":", "},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000b9308@dx1a2d3b230003b1e72f","id":"cha000b9308@dx1a2d3b230003b1e72f","created":1798848002,"choices":[{"delta":{"role":"assistant","content":"and"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000b9308@dx1a2d3b230003b1e72f","id":"cha000b9308@dx1a2d3b230003b1e72f","created":1798848002,"choices":[{"delta":{"role":"assistant","content":" 55"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000b9308@dx1a2d3b230003b1e72f","id":"cha000b9308@dx1a2d3b230003b1e72f","created":1798848002,"choices":[{"delta":{"role":"assistant","content":" units"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000b9308@dx1a2d3b230003b1e72f","id":"cha000b9308@dx1a2d3b230003b1e72f","created":1798848002,"choices":[{"delta":{"role":"assistant","content":" are"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000b9308@dx1a2d3b230003b1e72f","id":"cha000b9308@dx1a2d3b230003b1e72f","created":1798848003,"choices":[{"delta":{"role":"assistant","content":" in"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000b9308@dx1a2d3b230003b1e72f","id":"cha000b9308@dx1a2d3b230003b1e72f","created":1798848003,"choices":[{"delta":{"role":"assistant","content":" stock"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000b9308@dx1a2d3b230003b1e72f","id":"cha000b9308@dx1a2d3b230003b1e72f","created":1798848003,"choices":[{"delta":{"role":"assistant","content":"."},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000b9308@dx1a2d3b230003b1e72f","id":"cha000b9308@dx1a2d3b230003b1e72f","created":1798848003,"choices":[{"delta":{"role":"assistant"},"index":0}],"usage":{"prompt_tokens":241,"completion_tokens":15,"total_tokens":256}}

        data: [DONE]

version: 1
