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
      - '132'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"My cat is called Biscuit. Please just acknowledge that."}],"stream":false}'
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
      - '637'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Understood, I will remember it."}}],"created":1799217761,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":47,"total_tokens":58,"prompt_tokens_details":{"cached_tokens":7}},"id":"chatcmpl-8Xy3cSrHLDTycWQFYmlSiJSTr4NU4DGo","timings":{"cache_n":7,"prompt_n":40,"prompt_ms":5.827,"prompt_per_token_ms":0.145675,"prompt_per_second":6864.595846919512,"predicted_n":11,"predicted_ms":26.923,"predicted_per_token_ms":2.4475454545454545,"predicted_per_second":408.57259592170266}}'
    chunks: '637@74'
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
      - '253'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"My cat is called Biscuit. Please just acknowledge that."},{"role":"assistant","content":"Understood, I will remember it."},{"role":"user","content":"What is the name of my cat?"}],"stream":false}'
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
      - '637'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Your cat is called Biscuit."}}],"created":1799217761,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":100,"total_tokens":110,"prompt_tokens_details":{"cached_tokens":47}},"id":"chatcmpl-IJdrdvhgCl6OdSWctB1PKTWh2ehjMyJO","timings":{"cache_n":47,"prompt_n":53,"prompt_ms":2.125,"prompt_per_token_ms":0.04009433962264151,"prompt_per_second":24941.176470588234,"predicted_n":10,"predicted_ms":26.843,"predicted_per_token_ms":2.6843,"predicted_per_second":372.53660172111904}}'
    chunks: '637@184'
version: 1
