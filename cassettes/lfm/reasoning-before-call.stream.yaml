metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:43569'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:43569/api/generate
    headers:
      Host:
      - '127.0.0.1:43569'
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
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:53 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.994061652Z","response":"\u003cthink\u003eThree","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.994067342Z","response":" times","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.994762394Z","response":" four","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.994767183Z","response":" is twelve","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.994811987Z","response":", so the","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.994815102Z","response":" code","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.994837665Z","response":" is J","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.99484041Z","response":"-12.","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.994863904Z","response":"\u003c/think\u003e","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.994867501Z","response":"\u003c|tool_call_start|\u003e[get_stock(sku=\"J","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.994890884Z","response":"-12\"","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.99489373Z","response":")","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.99491541Z","response":"]","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:53.994919268Z","response":"","done":true,"done_reason":"stop","total_duration":12196750,"load_duration":4221505,"prompt_eval_count":271,"prompt_eval_duration":151964,"eval_count":14,"eval_duration":1245392}
    chunks: '116@13 100@14 99@14 104@14 102@14 99@14 99@14 97@14 112@14 141@14 99@14 94@14 94@14 258@14'
    status:
      message: OK
      code: 200
- request:
    method: POST
    uri: http://127.0.0.1:43569/api/generate
    headers:
      Host:
      - '127.0.0.1:43569'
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
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:54 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.002559235Z","response":"\u003cthink\u003e","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.003446116Z","response":"The tool","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.003835024Z","response":" counte","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.004423366Z","response":"d 86","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.005572868Z","response":", so","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.00589443Z","response":" I can","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.005982846Z","response":" answer","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.006363419Z","response":".\u003c/think\u003e","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.006452265Z","response":"There are 86","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.006585955Z","response":" units of J","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.00708511Z","response":"-12","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.007167424Z","response":".","done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:54.007273263Z","response":"","done":true,"done_reason":"stop","total_duration":9234864,"load_duration":2143304,"prompt_eval_count":323,"prompt_eval_duration":1171664,"eval_count":13,"eval_duration":3025008}
    chunks: '111@6 102@7 101@7 98@7 98@9 99@9 101@9 113@10 106@10 105@10 96@10 95@10 258@11'
    status:
      message: OK
      code: 200
version: 1
