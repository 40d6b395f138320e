metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:39141'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:39141/api/generate
    headers:
      Host:
      - '127.0.0.1:39141'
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
      - 'Sat, 02 Jan 2027 14:22:44 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.671068293Z","response":"\u003cthink\u003eThree","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.67183608Z","response":" times","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.671916551Z","response":" four","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.671999516Z","response":" is twelve","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.672079125Z","response":", so the","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.6721616Z","response":" code","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.672230439Z","response":" is J","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.672449849Z","response":"-12.","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.673207869Z","response":"\u003c/think\u003e","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.673305442Z","response":"\u003c|tool_call_start|\u003e[get_stock(sku=\"J","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.673386203Z","response":"-12\"","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.673458028Z","response":")","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.673528359Z","response":"]","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.673613058Z","response":"","done":true,"done_reason":"stop","total_duration":6256848,"load_duration":1368683,"prompt_eval_count":271,"prompt_eval_duration":144571,"eval_count":14,"eval_duration":1275217}
    chunks: '116@5 99@6 99@6 104@6 102@7 97@7 99@7 98@7 112@8 141@8 99@8 95@8 95@8 257@8'
- request:
    method: POST
    uri: http://127.0.0.1:39141/api/generate
    headers:
      Host:
      - '127.0.0.1:39141'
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
      - 'Sat, 02 Jan 2027 14:22:44 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.68159227Z","response":"\u003cthink\u003e","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.68964472Z","response":"The tool","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.689670348Z","response":" counte","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.690258279Z","response":"d 86","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.690264681Z","response":", so","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.690521822Z","response":" I can","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.690527503Z","response":" answer","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.690556878Z","response":".\u003c/think\u003e","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.690560014Z","response":"There are 86","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.690584209Z","response":" units of J","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.690587886Z","response":"-12","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.690612853Z","response":".","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:44.69061678Z","response":"","done":true,"done_reason":"stop","total_duration":13780967,"load_duration":1713339,"prompt_eval_count":323,"prompt_eval_duration":1482877,"eval_count":13,"eval_duration":8182513}
    chunks: '110@7 101@14 101@14 98@15 98@15 100@15 101@15 113@15 106@15 105@15 97@16 95@16 258@16'
version: 1
