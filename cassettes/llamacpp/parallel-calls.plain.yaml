metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-06'
      host: '127.0.0.1:45687'
      model: stand-in
      server: llama.cpp b1-3c585b3
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:45687/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:45687'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '410'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"How warm is it in Oslo and in Cairo? Look both up at the same time."}],"tools":[{"type":"function","function":{"name":"get_temperature","description":"Get the current temperature in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The city''s name alone, in English"}},"required":["city"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Keep-Alive:
      - 'timeout=5, max=100'
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '910'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_temperature","arguments":"{\"city\":\"Oslo\"}"},"id":"NUPH1TLROzKKmtRshy2D4iDnpZdImMtl"},{"type":"function","function":{"name":"get_temperature","arguments":"{\"city\":\"Cairo\"}"},"id":"uWmrIcvtbT4QAHN33AijwgIBwabbM0Rp"}]}}],"created":1799217785,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":23,"prompt_tokens":403,"total_tokens":426,"prompt_tokens_details":{"cached_tokens":91}},"id":"chatcmpl-ovQ12bkCWeasjYe36eZMkApdbDfqabNV","timings":{"cache_n":91,"prompt_n":312,"prompt_ms":30.169,"prompt_per_token_ms":0.09669551282051282,"prompt_per_second":10341.741522755146,"predicted_n":23,"predicted_ms":122.075,"predicted_per_token_ms":5.307608695652174,"predicted_per_second":188.40876510342002}}'
    chunks: '910@275'
- request:
    method: POST
    uri: http://127.0.0.1:45687/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:45687'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '937'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"How warm is it in Oslo and in Cairo? Look both up at the same time."},{"role":"assistant","content":null,"tool_calls":[{"id":"NUPH1TLROzKKmtRshy2D4iDnpZdImMtl","type":"function","function":{"name":"get_temperature","arguments":"{\"city\":\"Oslo\"}"}},{"id":"uWmrIcvtbT4QAHN33AijwgIBwabbM0Rp","type":"function","function":{"name":"get_temperature","arguments":"{\"city\":\"Cairo\"}"}}]},{"role":"tool","tool_call_id":"NUPH1TLROzKKmtRshy2D4iDnpZdImMtl","content":"14 degrees Celsius in Oslo"},{"role":"tool","tool_call_id":"uWmrIcvtbT4QAHN33AijwgIBwabbM0Rp","content":"31 degrees Celsius in Cairo"}],"tools":[{"type":"function","function":{"name":"get_temperature","description":"Get the current temperature in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The city''s name alone, in English"}},"required":["city"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Keep-Alive:
      - 'timeout=5, max=100'
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '664'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"It is 14 degrees in Oslo and 31 in Cairo."}}],"created":1799217786,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":23,"prompt_tokens":621,"total_tokens":644,"prompt_tokens_details":{"cached_tokens":404}},"id":"chatcmpl-ViVh3qoqIpeQv9YF6CYBZ90IVQySv2Ce","timings":{"cache_n":404,"prompt_n":217,"prompt_ms":58.755,"prompt_per_token_ms":0.2707603686635945,"prompt_per_second":3693.3026976427536,"predicted_n":23,"predicted_ms":210.31,"predicted_per_token_ms":9.14391304347826,"predicted_per_second":109.36236983500547}}'
    chunks: '664@396'
version: 1
