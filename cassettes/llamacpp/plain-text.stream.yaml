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
      - '160'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"In one sentence, name the capital of France."}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1799217761,"id":"chatcmpl-h5F4JmZDF50Ltk85hvqLLTWqFGPYiJlC","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1799217761,"id":"chatcmpl-h5F4JmZDF50Ltk85hvqLLTWqFGPYiJlC","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" capita"}}],"created":1799217761,"id":"chatcmpl-h5F4JmZDF50Ltk85hvqLLTWqFGPYiJlC","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"l"}}],"created":1799217761,"id":"chatcmpl-h5F4JmZDF50Ltk85hvqLLTWqFGPYiJlC","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1799217761,"id":"chatcmpl-h5F4JmZDF50Ltk85hvqLLTWqFGPYiJlC","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" France"}}],"created":1799217761,"id":"chatcmpl-h5F4JmZDF50Ltk85hvqLLTWqFGPYiJlC","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1799217761,"id":"chatcmpl-h5F4JmZDF50Ltk85hvqLLTWqFGPYiJlC","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Paris"}}],"created":1799217761,"id":"chatcmpl-h5F4JmZDF50Ltk85hvqLLTWqFGPYiJlC","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1799217761,"id":"chatcmpl-h5F4JmZDF50Ltk85hvqLLTWqFGPYiJlC","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1799217761,"id":"chatcmpl-h5F4JmZDF50Ltk85hvqLLTWqFGPYiJlC","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1799217761,"id":"chatcmpl-h5F4JmZDF50Ltk85hvqLLTWqFGPYiJlC","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":38,"total_tokens":47,"prompt_tokens_details":{"cached_tokens":37}},"timings":{"cache_n":37,"prompt_n":1,"prompt_ms":1.011,"prompt_per_token_ms":1.011,"prompt_per_second":989.1196834817014,"predicted_n":9,"predicted_ms":47.479,"predicted_per_token_ms":5.275444444444444,"predicted_per_second":189.55748857389582}}

        data: [DONE]

    chunks: '490@79 240@79 234@79 236@79 240@80 236@80 239@146 234@147 760@147 14@147'
version: 1
