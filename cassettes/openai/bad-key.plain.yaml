metadata:
  wireproof:
    format: 1
    evidence:
      grade: constructed
      sources:
      - https://github.com/Mirascope/mirascope/blob/41d4335/python/tests/e2e/input/cassettes/test_authentication_error_stream/openai_gpt_4o_completions.yaml
      note: 'Not captured: the words, ids and token counts are made up.'
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      Host:
      - api.openai.com
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '97'
    body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"Is anybody there?"}],"stream":false}'
  response:
    status:
      code: 401
      message: Unauthorized
    headers:
      content-type:
      - application/json; charset=utf-8
      Content-Length:
      - '271'
    body:
      string: |+
        {
            "error": {
                "message": "Incorrect API key provided: wireproo*********-key. You can find your API key at https://platform.openai.com/account/api-keys.",
                "type": "invalid_request_error",
                "param": null,
                "code": "invalid_api_key"
            }
        }
version: 1
