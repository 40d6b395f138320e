metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-06'
      host: '127.0.0.1:46129'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:46129/v1/responses
    headers:
      Host:
      - '127.0.0.1:46129'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '409'
    body: '{"model":"stand-in","input":[{"role":"user","content":"How warm is it in Oslo and in Cairo? Look both up at the same time."}],"tools":[{"type":"function","name":"get_temperature","description":"Get the current temperature in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The city''s name alone, in English"}},"required":["city"]},"strict":false}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:41:42 GMT'
      Content-Length:
      - '1342'
    body:
      string: |+
        {"id":"resp_412662","object":"response","created_at":1799217702,"completed_at":1799217702,"status":"completed","incomplete_details":null,"model":"stand-in","previous_response_id":null,"instructions":null,"output":[{"id":"fc_resp_412662_0","type":"function_call","status":"completed","call_id":"call_hvlukow3","name":"get_temperature","arguments":"{\"city\":\"Oslo\"}"},{"id":"fc_resp_412662_1","type":"function_call","status":"completed","call_id":"call_lpm227nc","name":"get_temperature","arguments":"{\"city\":\"Cairo\"}"}],"error":null,"tools":[{"type":"function","name":"get_temperature","description":"Get the current temperature in one city.","strict":false,"parameters":{"properties":{"city":{"description":"The city's name alone, in English","type":"string"}},"required":["city"],"type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":null,"usage":{"input_tokens":383,"output_tokens":23,"total_tokens":406,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":null,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    chunks: '1342@150'
- request:
    method: POST
    uri: http://127.0.0.1:46129/v1/responses
    headers:
      Host:
      - '127.0.0.1:46129'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '871'
    body: '{"model":"stand-in","input":[{"role":"user","content":"How warm is it in Oslo and in Cairo? Look both up at the same time."},{"type":"function_call","call_id":"call_hvlukow3","name":"get_temperature","id":"fc_resp_412662_0","arguments":"{\"city\":\"Oslo\"}"},{"type":"function_call","call_id":"call_lpm227nc","name":"get_temperature","id":"fc_resp_412662_1","arguments":"{\"city\":\"Cairo\"}"},{"type":"function_call_output","call_id":"call_hvlukow3","output":"14 degrees Celsius in Oslo"},{"type":"function_call_output","call_id":"call_lpm227nc","output":"31 degrees Celsius in Cairo"}],"tools":[{"type":"function","name":"get_temperature","description":"Get the current temperature in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The city''s name alone, in English"}},"required":["city"]},"strict":false}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:41:42 GMT'
      Content-Length:
      - '1225'
    body:
      string: |+
        {"id":"resp_635365","object":"response","created_at":1799217702,"completed_at":1799217702,"status":"completed","incomplete_details":null,"model":"stand-in","previous_response_id":null,"instructions":null,"output":[{"id":"msg_966058","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"It is 14 degrees in Oslo and 31 in Cairo.","annotations":[],"logprobs":[]}]}],"error":null,"tools":[{"type":"function","name":"get_temperature","description":"Get the current temperature in one city.","strict":false,"parameters":{"properties":{"city":{"description":"The city's name alone, in English","type":"string"}},"required":["city"],"type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":null,"usage":{"input_tokens":600,"output_tokens":23,"total_tokens":623,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":null,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    chunks: '1225@220'
version: 1
