metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:45211'
      model: stand-in
      server: llama.cpp b1-3c585b3
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:45211/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:45211'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '435'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Look up part L-6 and tell me only the number of units."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Keep-Alive:
      - 'timeout=5, max=100'
      Content-Type:
      - text/event-stream
      Server:
      - llama.cpp
      Access-Control-Allow-Origin:
      - ''
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899765,"id":"chatcmpl-gcsV9AikIE77S9ia5MqX72YzAqQFs1ih","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"ehJDa6HdYXQNNwdQrR6KPX57mJegSKyg","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":"}}]}}],"created":1798899765,"id":"chatcmpl-gcsV9AikIE77S9ia5MqX72YzAqQFs1ih","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"L"}}]}}],"created":1798899765,"id":"chatcmpl-gcsV9AikIE77S9ia5MqX72YzAqQFs1ih","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"-6"}}]}}],"created":1798899765,"id":"chatcmpl-gcsV9AikIE77S9ia5MqX72YzAqQFs1ih","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798899765,"id":"chatcmpl-gcsV9AikIE77S9ia5MqX72YzAqQFs1ih","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798899765,"id":"chatcmpl-gcsV9AikIE77S9ia5MqX72YzAqQFs1ih","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899765,"id":"chatcmpl-gcsV9AikIE77S9ia5MqX72YzAqQFs1ih","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":270,"total_tokens":277,"prompt_tokens_details":{"cached_tokens":269}},"timings":{"cache_n":269,"prompt_n":1,"prompt_ms":0.553,"prompt_per_token_ms":0.553,"prompt_per_second":1808.3182640144664,"predicted_n":7,"predicted_ms":3.542,"predicted_per_token_ms":0.506,"predicted_per_second":1976.2845849802375}}

        data: [DONE]

    chunks: '615@7 278@8 277@8 278@8 758@8 14@8'
- request:
    method: POST
    uri: http://127.0.0.1:45211/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:45211'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '729'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Look up part L-6 and tell me only the number of units."},{"role":"assistant","content":null,"tool_calls":[{"id":"ehJDa6HdYXQNNwdQrR6KPX57mJegSKyg","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"L-6\"}"}}]},{"role":"tool","tool_call_id":"ehJDa6HdYXQNNwdQrR6KPX57mJegSKyg","content":"73 units of L-6 are in the Juniper aisle"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Keep-Alive:
      - 'timeout=5, max=100'
      Content-Type:
      - text/event-stream
      Server:
      - llama.cpp
      Access-Control-Allow-Origin:
      - ''
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899765,"id":"chatcmpl-ndGOM4n1yJv75KW2xS1EpdaTFHW0Mz1W","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"73"}}],"created":1798899765,"id":"chatcmpl-ndGOM4n1yJv75KW2xS1EpdaTFHW0Mz1W","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798899765,"id":"chatcmpl-ndGOM4n1yJv75KW2xS1EpdaTFHW0Mz1W","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899765,"id":"chatcmpl-ndGOM4n1yJv75KW2xS1EpdaTFHW0Mz1W","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":325,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":270}},"timings":{"cache_n":270,"prompt_n":55,"prompt_ms":4.834,"prompt_per_token_ms":0.08789090909090909,"prompt_per_second":11377.74100124121,"predicted_n":2,"predicted_ms":0.425,"predicted_per_token_ms":0.2125,"predicted_per_second":4705.882352941177}}

        data: [DONE]

    chunks: '489@10 766@11 14@11'
- request:
    method: POST
    uri: http://127.0.0.1:45211/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:45211'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '847'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Look up part L-6 and tell me only the number of units."},{"role":"assistant","content":null,"tool_calls":[{"id":"ehJDa6HdYXQNNwdQrR6KPX57mJegSKyg","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"L-6\"}"}}]},{"role":"tool","tool_call_id":"ehJDa6HdYXQNNwdQrR6KPX57mJegSKyg","content":"73 units of L-6 are in the Juniper aisle"},{"role":"assistant","content":"73"},{"role":"user","content":"Without looking it up again, which aisle was that in?"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Keep-Alive:
      - 'timeout=5, max=100'
      Content-Type:
      - text/event-stream
      Server:
      - llama.cpp
      Access-Control-Allow-Origin:
      - ''
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899765,"id":"chatcmpl-yJ6n7tthF3MNNKvywYQTmgsHuoHTQ0Pi","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"It"}}],"created":1798899765,"id":"chatcmpl-yJ6n7tthF3MNNKvywYQTmgsHuoHTQ0Pi","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" was"}}],"created":1798899765,"id":"chatcmpl-yJ6n7tthF3MNNKvywYQTmgsHuoHTQ0Pi","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798899765,"id":"chatcmpl-yJ6n7tthF3MNNKvywYQTmgsHuoHTQ0Pi","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798899765,"id":"chatcmpl-yJ6n7tthF3MNNKvywYQTmgsHuoHTQ0Pi","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Junipe"}}],"created":1798899765,"id":"chatcmpl-yJ6n7tthF3MNNKvywYQTmgsHuoHTQ0Pi","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"r"}}],"created":1798899765,"id":"chatcmpl-yJ6n7tthF3MNNKvywYQTmgsHuoHTQ0Pi","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" aisle"}}],"created":1798899765,"id":"chatcmpl-yJ6n7tthF3MNNKvywYQTmgsHuoHTQ0Pi","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798899765,"id":"chatcmpl-yJ6n7tthF3MNNKvywYQTmgsHuoHTQ0Pi","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798899765,"id":"chatcmpl-yJ6n7tthF3MNNKvywYQTmgsHuoHTQ0Pi","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899765,"id":"chatcmpl-yJ6n7tthF3MNNKvywYQTmgsHuoHTQ0Pi","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":364,"total_tokens":373,"prompt_tokens_details":{"cached_tokens":326}},"timings":{"cache_n":326,"prompt_n":38,"prompt_ms":3.913,"prompt_per_token_ms":0.10297368421052631,"prompt_per_second":9711.219013544594,"predicted_n":9,"predicted_ms":2.684,"predicted_per_token_ms":0.2982222222222222,"predicted_per_second":3353.204172876304}}

        data: [DONE]

    chunks: '489@11 237@12 236@12 237@12 240@12 234@13 239@13 234@13 778@13 14@13'
version: 1
