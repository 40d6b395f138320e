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
      - '385'
    body: '{"model":"xdeepseekr1","messages":[{"role":"user","content":"How many units of part B-7 are in stock?"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      Content-Length:
      - '460'
    body:
      string: '{"id":"cht000af627@dx1a2d3b2300057db5f7","object":"chat.completion","created":1798848000,"model":"xdeepseekr1","choices":[{"index":0,"message":{"role":"assistant","content":"","reasoning_content":"","plugins_content":null,"tool_calls":[{"id":"call_xJnqs7rF3UtPpggt4PgA3DDY","type":"function","function":{"arguments":"{\"sku\":\"B-7\"}","name":"get_stock"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":82,"completion_tokens":12,"total_tokens":94}}'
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
      - '667'
    body: '{"model":"xdeepseekr1","messages":[{"role":"user","content":"How many units of part B-7 are in stock?"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_xJnqs7rF3UtPpggt4PgA3DDY","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"B-7\"}"}}]},{"role":"tool","tool_call_id":"call_xJnqs7rF3UtPpggt4PgA3DDY","content":"42 units of B-7 are on shelf three"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      Content-Length:
      - '355'
    body:
      string: '{"id":"cht000e710c@dx1a2d3b23000feef5bc","object":"chat.completion","created":1798848000,"model":"xdeepseekr1","choices":[{"index":0,"message":{"role":"assistant","content":"There are 42 units of B-7 in stock.","reasoning_content":"","plugins_content":null},"finish_reason":"stop"}],"usage":{"prompt_tokens":152,"completion_tokens":10,"total_tokens":162}}'
version: 1
