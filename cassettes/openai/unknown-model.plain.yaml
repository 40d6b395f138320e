metadata:
  wireproof:
    format: 1
    evidence:
      grade: constructed
      sources:
      - https://github.com/pydantic/pydantic-ai/blob/4fda389/tests/cassettes/test_model_name_suggestions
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
      - '112'
    body: '{"model":"wireproof-no-such-model","messages":[{"role":"user","content":"Which model are you?"}],"stream":false}'
  response:
    status:
      code: 404
      message: Not Found
    headers:
      content-type:
      - application/json; charset=utf-8
      Content-Length:
      - '229'
    body:
      string: |+
        {
            "error": {
                "message": "The model `wireproof-no-such-model` does not exist or you do not have access to it.",
                "type": "invalid_request_error",
                "param": null,
                "code": "model_not_found"
            }
        }
version: 1
