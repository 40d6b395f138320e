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
      - '447'
    body: '{"thinking":{"type":"disabled"},"model":"spark-x","messages":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '437'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha000ecc65@dx1a2d3b230007d61956","id":"cha000ecc65@dx1a2d3b230007d61956","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"","tool_calls":[{"index":0,"id":"call_nw66o64Faje6VkY4fnDudm0s","type":"function","function":{"arguments":"{\"sku\":\"H-1\"}","name":"get_stock"}}]},"index":0}],"usage":{"prompt_tokens":91,"completion_tokens":12,"total_tokens":103}}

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
      - '760'
    body: '{"thinking":{"type":"disabled"},"model":"spark-x","messages":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_nw66o64Faje6VkY4fnDudm0s","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"H-1\"}"}}]},{"role":"tool","tool_call_id":"call_nw66o64Faje6VkY4fnDudm0s","content":"H-1 has been renamed, so call this tool again with the code H-100"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '440'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha0004feea@dx1a2d3b230006e001ea","id":"cha0004feea@dx1a2d3b230006e001ea","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"","tool_calls":[{"index":0,"id":"call_lr5c4mVvklT0YmiPY7W2CBoq","type":"function","function":{"arguments":"{\"sku\":\"H-100\"}","name":"get_stock"}}]},"index":0}],"usage":{"prompt_tokens":169,"completion_tokens":13,"total_tokens":182}}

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
      - '1047'
    body: '{"thinking":{"type":"disabled"},"model":"spark-x","messages":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_nw66o64Faje6VkY4fnDudm0s","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"H-1\"}"}}]},{"role":"tool","tool_call_id":"call_nw66o64Faje6VkY4fnDudm0s","content":"H-1 has been renamed, so call this tool again with the code H-100"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_lr5c4mVvklT0YmiPY7W2CBoq","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"H-100\"}"}}]},{"role":"tool","tool_call_id":"call_lr5c4mVvklT0YmiPY7W2CBoq","content":"55 units of H-100 are in the basement"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
      Content-Length:
      - '3220'
    body:
      string: |+
        data: {"code":0,"message":"Success","sid":"cha000ab7da@dx1a2d3b23000c102c8e","id":"cha000ab7da@dx1a2d3b23000c102c8e","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"H"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000ab7da@dx1a2d3b23000c102c8e","id":"cha000ab7da@dx1a2d3b23000c102c8e","created":1798848000,"choices":[{"delta":{"role":"assistant","content":"-1"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000ab7da@dx1a2d3b23000c102c8e","id":"cha000ab7da@dx1a2d3b23000c102c8e","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" is"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000ab7da@dx1a2d3b23000c102c8e","id":"cha000ab7da@dx1a2d3b23000c102c8e","created":1798848000,"choices":[{"delta":{"role":"assistant","content":" now"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000ab7da@dx1a2d3b23000c102c8e","id":"cha000ab7da@dx1a2d3b23000c102c8e","created":1798848001,"choices":[{"delta":{"role":"assistant","content":" H"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000ab7da@dx1a2d3b23000c102c8e","id":"cha000ab7da@dx1a2d3b23000c102c8e","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"-1"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000ab7da@dx1a2d3b23000c102c8e","id":"cha000ab7da@dx1a2d3b23000c102c8e","created":1798848001,"choices":[{"delta":{"role":"assistant","content":"00"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000ab7da@dx1a2d3b23000c102c8e","id":"cha000ab7da@dx1a2d3b23000c102c8e","created":1798848001,"choices":[{"delta":{"role":"assistant","content":", "},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000ab7da@dx1a2d3b23000c102c8e","id":"cha000ab7da@dx1a2d3b23000c102c8e","created":1798848002,"choices":[{"delta":{"role":"assistant","content":"and"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000ab7da@dx1a2d3b23000c102c8e","id":"cha000ab7da@dx1a2d3b23000c102c8e","created":1798848002,"choices":[{"delta":{"role":"assistant","content":" 55"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000ab7da@dx1a2d3b23000c102c8e","id":"cha000ab7da@dx1a2d3b23000c102c8e","created":1798848002,"choices":[{"delta":{"role":"assistant","content":" units"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000ab7da@dx1a2d3b23000c102c8e","id":"cha000ab7da@dx1a2d3b23000c102c8e","created":1798848002,"choices":[{"delta":{"role":"assistant","content":" are"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000ab7da@dx1a2d3b23000c102c8e","id":"cha000ab7da@dx1a2d3b23000c102c8e","created":1798848003,"choices":[{"delta":{"role":"assistant","content":" in"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000ab7da@dx1a2d3b23000c102c8e","id":"cha000ab7da@dx1a2d3b23000c102c8e","created":1798848003,"choices":[{"delta":{"role":"assistant","content":" stock"},"index":0}]}

        data: {"code":0,"message":"Success","sid":"cha000ab7da@dx1a2d3b23000c102c8e","id":"cha000ab7da@dx1a2d3b23000c102c8e","created":1798848003,"choices":[{"delta":{"role":"assistant","content":"."},"index":0}],"usage":{"prompt_tokens":241,"completion_tokens":15,"total_tokens":256}}

        data: [DONE]

version: 1
