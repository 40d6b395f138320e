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
      - '576'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_current_weather\", \"description\": \"查询指定城市今天的天气。\", \"parameters\": {\"type\": \"object\", \"required\": [\"location\"], \"properties\": {\"location\": {\"type\": \"string\", \"description\": \"城市的全称，例如：北京市\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\n今天天津的天气怎么样？<|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Wed, 06 Jan 2027 06:42:17 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:42:17.680272807Z","response":"\u003c|tool_call_start|\u003e","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:17.680286717Z","response":"[get","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:17.680548208Z","response":"_curre","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:17.680555008Z","response":"nt_wea","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:17.680604181Z","response":"ther","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:17.680608598Z","response":"(loc","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:17.68063694Z","response":"ation","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:17.680646394Z","response":"=\"天津","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:17.680677781Z","response":"市\")]","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:17.680684291Z","response":"","done":true,"done_reason":"stop","total_duration":131498380,"load_duration":99288875,"prompt_eval_count":347,"prompt_eval_duration":553917,"eval_count":10,"eval_duration":1452259}
    chunks: '123@168 98@168 100@168 100@168 98@168 98@168 98@168 103@168 101@168 260@168'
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
      - '808'
    body: '{"model":"stand-in","stream":true,"options":{"stop":["<|im_end|>","<|tool_call_end|>"]},"prompt":"<|startoftext|><|im_start|>system\nList of tools: <|tool_list_start|>[{\"name\": \"get_current_weather\", \"description\": \"查询指定城市今天的天气。\", \"parameters\": {\"type\": \"object\", \"required\": [\"location\"], \"properties\": {\"location\": {\"type\": \"string\", \"description\": \"城市的全称，例如：北京市\"}}}}]<|tool_list_end|><|im_end|>\n<|im_start|>user\n今天天津的天气怎么样？<|im_end|>\n<|im_start|>assistant\n<|tool_call_start|>[get_current_weather(location=\"天津市\")]<|tool_call_end|><|im_end|>\n<|im_start|>tool\n<|tool_response_start|>天津市：晴天，20-28°C，北风2级<|tool_response_end|><|im_end|>\n<|im_start|>assistant\n","raw":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Wed, 06 Jan 2027 06:42:17 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:42:17.906278035Z","response":"今天天津是晴","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:17.922174006Z","response":"天，气温","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:17.922208097Z","response":"20-2","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:17.937993683Z","response":"8°C，","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:17.938471547Z","response":"北","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:17.938627269Z","response":"风","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:17.938635371Z","response":"2","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:17.938669782Z","response":"级","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:18.070444795Z","response":"。","done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:42:18.070953915Z","response":"","done":true,"done_reason":"stop","total_duration":306020462,"load_duration":66233838,"prompt_eval_count":490,"prompt_eval_duration":48017725,"eval_count":18,"eval_duration":166221545}
    chunks: '112@194 106@213 98@225 101@225 97@225 97@225 95@225 97@225 97@355 264@356'
version: 1
