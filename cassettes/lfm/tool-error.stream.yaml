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
      - '607'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_stock\", \"description\": \"Count the units of a part that are in the warehouse.\", \"parameters\": {\"type\": \"object\", \"required\": [\"sku\"], \"properties\": {\"sku\": {\"type\": \"string\", \"description\": \"The part''s code, such as A-1\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nFind the stock of part H-1. If the tool reports an error, follow its advice.<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Wed, 06 Jan 2027 06:42:19 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:42:19.664357198Z","response":"\u003c|tool_call_start|\u003e","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:19.664696825Z","response":"[","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:19.664808932Z","response":"g","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:19.664879017Z","response":"e","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:19.664930474Z","response":"t","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:19.665002361Z","response":"_","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:19.665056121Z","response":"s","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:19.665107618Z","response":"t","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:19.665174308Z","response":"o","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:19.665237382Z","response":"c","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:19.665283511Z","response":"k","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:19.665321517Z","response":"(","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:19.694401172Z","response":"s","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:19.694410466Z","response":"k","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:19.694465287Z","response":"u","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:19.694469103Z","response":"=\"H-","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:19.694491847Z","response":"1\")]","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:19.694496474Z","response":"","done":true,"done_reason":"stop","total_duration":92116106,"load_duration":39641706,"prompt_eval_count":393,"prompt_eval_duration":346086,"eval_count":18,"eval_duration":1639034}
    chunks: '123@84 95@84 95@85 95@85 95@85 95@85 95@85 95@85 95@85 95@85 95@85 95@109 95@109 95@109 95@110 99@110 99@110 259@110'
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
      - '841'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_stock\", \"description\": \"Count the units of a part that are in the warehouse.\", \"parameters\": {\"type\": \"object\", \"required\": [\"sku\"], \"properties\": {\"sku\": {\"type\": \"string\", \"description\": \"The part''s code, such as A-1\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nFind the stock of part H-1. If the tool reports an error, follow its advice.<|im_end|>\n<|im_start|>assistant\n<|tool_call_start|>[get_stock(sku=\"H-1\")]<|tool_call_end|><|im_end|>\n<|im_start|>tool\n<|tool_response_start|>H-1 has been renamed, so call this tool again with the code H-100<|tool_response_end|><|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Wed, 06 Jan 2027 06:42:19 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:42:19.810473277Z","response":"\u003c|tool_call_start|\u003e","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:19.866042145Z","response":"[","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:19.86656144Z","response":"g","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:19.866564775Z","response":"e","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:19.866597063Z","response":"t","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:19.866599296Z","response":"_","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:19.866621109Z","response":"s","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:19.866623783Z","response":"t","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:19.866645605Z","response":"o","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:19.866647769Z","response":"c","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:19.866668379Z","response":"k","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:19.866670893Z","response":"(","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:19.866691554Z","response":"s","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:19.866693617Z","response":"k","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:19.866713907Z","response":"u","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:19.86671597Z","response":"=","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:19.866737102Z","response":"\"","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:19.866739335Z","response":"H","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:19.866755049Z","response":"-","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:19.866757342Z","response":"100","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:19.866774538Z","response":"\"","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:19.866776651Z","response":")","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:19.866791994Z","response":"]","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:19.8667963Z","response":"","done":true,"done_reason":"stop","total_duration":129093502,"load_duration":36540919,"prompt_eval_count":529,"prompt_eval_duration":2523485,"eval_count":24,"eval_duration":2662450}
    chunks: '123@115 95@160 94@160 95@160 95@160 95@160 95@160 95@160 95@160 95@160 95@160 95@160 95@160 95@161 95@161 94@161 96@161 95@161 95@161 97@161 96@161 95@161 95@161 259@161'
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
      - '1049'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_stock\", \"description\": \"Count the units of a part that are in the warehouse.\", \"parameters\": {\"type\": \"object\", \"required\": [\"sku\"], \"properties\": {\"sku\": {\"type\": \"string\", \"description\": \"The part''s code, such as A-1\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\nFind the stock of part H-1. If the tool reports an error, follow its advice.<|im_end|>\n<|im_start|>assistant\n<|tool_call_start|>[get_stock(sku=\"H-1\")]<|tool_call_end|><|im_end|>\n<|im_start|>tool\n<|tool_response_start|>H-1 has been renamed, so call this tool again with the code H-100<|tool_response_end|><|im_end|>\n<|im_start|>assistant\n<|tool_call_start|>[get_stock(sku=\"H-100\")]<|tool_call_end|><|im_end|>\n<|im_start|>tool\n<|tool_response_start|>55 units of H-100 are in the basement<|tool_response_end|><|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Wed, 06 Jan 2027 06:42:20 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:42:20.076873645Z","response":"H-1","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:20.077345399Z","response":" ","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:20.123772951Z","response":"i","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:20.124590111Z","response":"s","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:20.143778545Z","response":" now","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:20.143789882Z","response":" H-10","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:20.143980637Z","response":"0","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:20.143985273Z","response":",","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:20.14401672Z","response":" ","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:20.144021097Z","response":"a","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:20.144101287Z","response":"n","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:20.144105273Z","response":"d","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:20.144132433Z","response":" 55","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:20.144184791Z","response":" ","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:20.144226594Z","response":"u","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:20.14423066Z","response":"n","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:20.144308255Z","response":"i","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:20.144312191Z","response":"t","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:20.144334475Z","response":"s","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:20.144338511Z","response":" ","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:20.161556464Z","response":"a","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:20.161621261Z","response":"r","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:20.162075719Z","response":"e","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:20.162197491Z","response":" ","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:20.162201927Z","response":"i","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:20.162265072Z","response":"n","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:20.162315156Z","response":" ","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:20.162319192Z","response":"s","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:20.162405822Z","response":"t","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:20.162419522Z","response":"o","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:20.162452441Z","response":"c","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:20.168520406Z","response":"k","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:20.171863786Z","response":".","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:20.225896446Z","response":"","done":true,"done_reason":"stop","total_duration":290119379,"load_duration":34505947,"prompt_eval_count":639,"prompt_eval_duration":55520366,"eval_count":34,"eval_duration":30293425}
    chunks: '97@201 95@201 95@251 95@261 98@261 99@261 95@261 95@261 94@261 95@261 95@261 95@261 97@261 95@261 95@261 94@261 95@261 95@261 95@261 95@261 95@289 95@289 95@289 95@289 95@289 95@289 95@289 95@289 95@289 95@289 95@289 95@289 95@383 263@383'
version: 1
