metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-06'
      host: '127.0.0.1:45067'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:45067/api/generate
    headers:
      Host:
      - '127.0.0.1:45067'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '983'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"create_order\", \"description\": \"Place an order.\", \"parameters\": {\"type\": \"object\", \"required\": [\"customer\", \"items\", \"express\"], \"properties\": {\"customer\": {\"type\": \"object\", \"properties\": {\"name\": {\"type\": \"string\"}, \"city\": {\"type\": \"string\"}}, \"required\": [\"name\", \"city\"]}, \"items\": {\"type\": \"array\", \"items\": {\"properties\": {\"quantity\": {\"type\": \"integer\"}, \"sku\": {\"type\": \"string\"}}, \"required\": [\"sku\", \"quantity\"], \"type\": \"object\"}}, \"express\": {\"type\": \"boolean\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nPlace an express order for the customer Ada in Oslo: 2 of part C-3, then 250 of part D-9. Do not ask me to confirm, and tell me the order number.<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Wed, 06 Jan 2027 06:42:12 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.746024Z","response":"\u003c|tool_call_start|\u003e","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.746032122Z","response":"[cre","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.74654016Z","response":"ate_or","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.760047857Z","response":"der","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.760068538Z","response":"(cus","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.760186254Z","response":"tomer","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.760190029Z","response":"={\"n","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.760240685Z","response":"ame","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.760243579Z","response":"\"","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.760267215Z","response":":","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.760270319Z","response":" \"Ada","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.760292933Z","response":"\"","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.778198633Z","response":",","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.778684778Z","response":" \"cit","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.77869243Z","response":"y\":","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.778751448Z","response":" \"Osl","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.778754372Z","response":"o\"},","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.778778588Z","response":" items","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.778781463Z","response":"=[{\"","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.794314282Z","response":"sku","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.79433351Z","response":"\"","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.794407821Z","response":":","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.794411036Z","response":" \"C-3","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.794434711Z","response":"\"","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.794439258Z","response":",","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.794461732Z","response":" \"qua","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.794464576Z","response":"ntity","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.794486669Z","response":"\"","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.794488872Z","response":":","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.794511085Z","response":" 2},","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.79451393Z","response":" {\"sk","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.794536143Z","response":"u\":","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.794538847Z","response":" \"D-9","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.794560559Z","response":"\"","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.794563053Z","response":",","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.794582111Z","response":" ","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.794584605Z","response":"\"","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.794607309Z","response":"q","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.794609632Z","response":"u","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.794626167Z","response":"a","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.810619223Z","response":"n","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.816375593Z","response":"t","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.82594298Z","response":"i","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.830500451Z","response":"t","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.831447324Z","response":"y","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.846158407Z","response":"\"","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.859971369Z","response":":","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.859983237Z","response":" 250","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.860074473Z","response":"}],","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.860077297Z","response":" expres","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.860101223Z","response":"s=Tr","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.860103657Z","response":"ue)]","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.860128023Z","response":"","done":true,"done_reason":"stop","total_duration":144605960,"load_duration":9305897,"prompt_eval_count":704,"prompt_eval_duration":751602,"eval_count":53,"eval_duration":78914531}
    chunks: '120@50 98@50 99@50 97@65 98@65 99@65 99@65 97@65 96@65 95@65 100@65 96@65 95@89 100@89 97@89 100@89 99@89 100@89 99@89 97@95 95@96 95@96 100@96 96@96 95@96 100@96 99@96 96@96 95@96 98@96 99@96 98@96 100@96 96@96 95@96 95@96 96@96 95@96 95@96 95@96 95@114 95@122 94@130 95@142 95@143 96@148 95@161 98@161 97@161 101@161 98@161 98@161 260@161'
- request:
    method: POST
    uri: http://127.0.0.1:45067/api/generate
    headers:
      Host:
      - '127.0.0.1:45067'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '1316'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"create_order\", \"description\": \"Place an order.\", \"parameters\": {\"type\": \"object\", \"required\": [\"customer\", \"items\", \"express\"], \"properties\": {\"customer\": {\"type\": \"object\", \"properties\": {\"name\": {\"type\": \"string\"}, \"city\": {\"type\": \"string\"}}, \"required\": [\"name\", \"city\"]}, \"items\": {\"type\": \"array\", \"items\": {\"properties\": {\"quantity\": {\"type\": \"integer\"}, \"sku\": {\"type\": \"string\"}}, \"required\": [\"sku\", \"quantity\"], \"type\": \"object\"}}, \"express\": {\"type\": \"boolean\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nPlace an express order for the customer Ada in Oslo: 2 of part C-3, then 250 of part D-9. Do not ask me to confirm, and tell me the order number.<|im_end|>\n<|im_start|>assistant\n<|tool_call_start|>[create_order(customer={\"city\": \"Oslo\", \"name\": \"Ada\"},express=true,items=[{\"quantity\": 2, \"sku\": \"C-3\"}, {\"quantity\": 250, \"sku\": \"D-9\"}])]<|tool_call_end|><|im_end|>\n<|im_start|>tool\n<|tool_response_start|>order 5831 has been accepted<|tool_response_end|><|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Wed, 06 Jan 2027 06:42:12 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.950883283Z","response":"T","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.950896864Z","response":"h","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.963914549Z","response":"e","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.963925366Z","response":" order","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.963959016Z","response":" ","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.963962501Z","response":"n","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.963987959Z","response":"u","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.963990783Z","response":"m","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.964016512Z","response":"b","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.964027147Z","response":"e","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.964050192Z","response":"r","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.96405564Z","response":" ","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.964078534Z","response":"i","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.964083812Z","response":"s","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.978030404Z","response":" 5831","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.994641712Z","response":".","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:12.994982611Z","response":"","done":true,"done_reason":"stop","total_duration":107770532,"load_duration":11806679,"prompt_eval_count":923,"prompt_eval_duration":27481370,"eval_count":17,"eval_duration":54322516}
    chunks: '95@86 95@86 95@86 100@86 95@86 95@86 95@90 95@91 95@91 95@91 95@91 94@91 95@91 95@91 99@100 95@118 263@118'
version: 1
