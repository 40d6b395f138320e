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
      - '627'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_stock\", \"description\": \"Count the units of a part that are in the warehouse.\", \"parameters\": {\"type\": \"object\", \"required\": [\"sku\"], \"properties\": {\"sku\": {\"type\": \"string\", \"description\": \"The part''s code, such as A-1\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nA part''s code is \"J-\" followed by three times four. Work out the code, then look up its stock.<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Wed, 06 Jan 2027 06:42:25 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.471060785Z","response":"\u003cthink\u003e","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.471071151Z","response":"Three","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.473202862Z","response":" times","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.473259256Z","response":" four","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.522254575Z","response":" ","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.522279622Z","response":"i","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.522403637Z","response":"s","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.522408825Z","response":" twelve","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.522441534Z","response":",","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.522445429Z","response":" ","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.5224729Z","response":"s","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.522476967Z","response":"o","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.522505038Z","response":" ","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.522509365Z","response":"t","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.522537146Z","response":"h","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.522541042Z","response":"e","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.523092145Z","response":" code","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.554567284Z","response":" ","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.557993697Z","response":"i","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.5623518Z","response":"s","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.582734767Z","response":" J-12","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.642401505Z","response":".","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.642430338Z","response":"\u003c/think\u003e","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.642524599Z","response":"\u003c|tool_call_start|\u003e","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.642531459Z","response":"[","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.642624147Z","response":"g","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.642628945Z","response":"e","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.642654823Z","response":"t","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.64265919Z","response":"_","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.642682364Z","response":"s","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.64268621Z","response":"t","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.642709515Z","response":"o","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.642713861Z","response":"c","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.642736395Z","response":"k","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.642740771Z","response":"(","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.642763245Z","response":"s","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.642767151Z","response":"k","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.642790095Z","response":"u","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.642794492Z","response":"=\"J-","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.642819579Z","response":"12\")","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.642823625Z","response":"]","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.642886429Z","response":"","done":true,"done_reason":"stop","total_duration":252841666,"load_duration":52746912,"prompt_eval_count":406,"prompt_eval_duration":587897,"eval_count":42,"eval_duration":118880625}
    chunks: '111@164 99@178 100@178 99@178 95@226 95@226 95@226 101@226 95@226 95@226 93@226 95@226 95@226 95@226 95@226 95@227 99@227 95@262 95@262 93@262 99@294 95@338 112@338 123@338 95@338 95@338 95@338 95@338 94@338 95@338 94@338 95@338 95@338 95@338 95@338 95@338 95@338 95@338 99@338 99@339 95@339 262@339'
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
      - '835'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_stock\", \"description\": \"Count the units of a part that are in the warehouse.\", \"parameters\": {\"type\": \"object\", \"required\": [\"sku\"], \"properties\": {\"sku\": {\"type\": \"string\", \"description\": \"The part''s code, such as A-1\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nA part''s code is \"J-\" followed by three times four. Work out the code, then look up its stock.<|im_end|>\n<|im_start|>assistant\n<|tool_call_start|>[get_stock(sku=\"J-12\")]<|tool_call_end|><|im_end|>\n<|im_start|>tool\n<|tool_response_start|>86 units of J-12 are in the cold store<|tool_response_end|><|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Wed, 06 Jan 2027 06:42:25 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.809984688Z","response":"\u003cthink\u003e","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.8260285Z","response":"T","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.834233594Z","response":"h","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.834248466Z","response":"e","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.834314745Z","response":" tool","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.834320063Z","response":" counte","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.834344029Z","response":"d","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.834346743Z","response":" 86,","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.834368775Z","response":" ","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.83437162Z","response":"s","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.834394494Z","response":"o","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.834396897Z","response":" ","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.83441874Z","response":"I","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.834421264Z","response":" can","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.834443086Z","response":" answer","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.83444564Z","response":".","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.834468484Z","response":"\u003c/think\u003e","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.834470958Z","response":"T","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.834487222Z","response":"h","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.834489355Z","response":"e","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.876499996Z","response":"r","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.876513436Z","response":"e","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.889967613Z","response":" ","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.890010217Z","response":"a","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.893978148Z","response":"r","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.90599436Z","response":"e","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.906010994Z","response":" 86","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.929166634Z","response":" ","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.981961628Z","response":"u","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.982608393Z","response":"n","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.982614682Z","response":"i","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.982667811Z","response":"t","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.982672889Z","response":"s","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.982701952Z","response":" ","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.982706239Z","response":"o","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.982735893Z","response":"f","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.982746779Z","response":" ","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.982771166Z","response":"J","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.982783304Z","response":"-","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.982806578Z","response":"1","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.982810114Z","response":"2","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.982833789Z","response":".","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:25.982840108Z","response":"","done":true,"done_reason":"stop","total_duration":264545190,"load_duration":30186706,"prompt_eval_count":514,"prompt_eval_duration":35652172,"eval_count":43,"eval_duration":71718945}
    chunks: '111@118 93@119 95@152 95@152 99@152 101@152 95@152 98@152 95@152 94@152 95@152 95@152 94@152 98@152 101@152 94@152 112@152 95@152 95@152 95@152 95@172 95@172 95@191 95@192 95@192 94@212 97@212 95@232 95@280 95@280 95@280 95@280 95@280 95@280 95@280 95@280 95@280 95@280 95@280 95@280 95@280 95@280 263@280'
version: 1
