metadata:
  wireproof:
    format: 1
    evidence:
      grade: constructed
      sources:
      - https://github.com/iFLYTEK-OP/websdk-java/blob/15ca7bb/doc/spark/maasapi.md
      note: 'Not captured: the words, ids and token counts are made up. Inferred: calls have OpenAI''s form. The sources show none.'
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
      - '421'
    body: '{"model":"xdeepseekr1","messages":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      Content-Length:
      - '461'
    body:
      string: '{"id":"cht0006a6c7@dx1a2d3b230006488601","object":"chat.completion","created":1798848000,"model":"xdeepseekr1","choices":[{"index":0,"message":{"role":"assistant","content":"","reasoning_content":"","plugins_content":null,"tool_calls":[{"id":"call_hUoiuUZKqgxibOksiluK42w2","type":"function","function":{"arguments":"{\"sku\":\"H-1\"}","name":"get_stock"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":91,"completion_tokens":12,"total_tokens":103}}'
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
      - '734'
    body: '{"model":"xdeepseekr1","messages":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_hUoiuUZKqgxibOksiluK42w2","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"H-1\"}"}}]},{"role":"tool","tool_call_id":"call_hUoiuUZKqgxibOksiluK42w2","content":"H-1 has been renamed, so call this tool again with the code H-100"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      Content-Length:
      - '464'
    body:
      string: '{"id":"cht000bdfef@dx1a2d3b23000850ebb5","object":"chat.completion","created":1798848000,"model":"xdeepseekr1","choices":[{"index":0,"message":{"role":"assistant","content":"","reasoning_content":"","plugins_content":null,"tool_calls":[{"id":"call_H4Mk9TVV9f9KG3sGVKBqcRJb","type":"function","function":{"arguments":"{\"sku\":\"H-100\"}","name":"get_stock"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":169,"completion_tokens":13,"total_tokens":182}}'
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
      - '1021'
    body: '{"model":"xdeepseekr1","messages":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_hUoiuUZKqgxibOksiluK42w2","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"H-1\"}"}}]},{"role":"tool","tool_call_id":"call_hUoiuUZKqgxibOksiluK42w2","content":"H-1 has been renamed, so call this tool again with the code H-100"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_H4Mk9TVV9f9KG3sGVKBqcRJb","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"H-100\"}"}}]},{"role":"tool","tool_call_id":"call_H4Mk9TVV9f9KG3sGVKBqcRJb","content":"55 units of H-100 are in the basement"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      Content-Length:
      - '364'
    body:
      string: '{"id":"cht00048d6f@dx1a2d3b23000277b05c","object":"chat.completion","created":1798848000,"model":"xdeepseekr1","choices":[{"index":0,"message":{"role":"assistant","content":"H-1 is now H-100, and 55 units are in stock.","reasoning_content":"","plugins_content":null},"finish_reason":"stop"}],"usage":{"prompt_tokens":241,"completion_tokens":15,"total_tokens":256}}'
version: 1
