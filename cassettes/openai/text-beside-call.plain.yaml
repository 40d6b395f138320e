metadata:
  wireproof:
    format: 1
    evidence:
      grade: constructed
      sources:
      - https://github.com/openai/openai-python
      - https://github.com/pydantic/pydantic-ai/blob/4fda389/tests/cassettes/test_cache_prefix_stability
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
      - '436'
    body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"Say \"Let me check\" and, in that same reply, call the tool to count the stock of part E-5."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      Content-Length:
      - '1091'
    body:
      string: |+
        {
          "id": "chatcmpl-ndBVfwdWYUmz6x24ahE6qusYYvwML",
          "object": "chat.completion",
          "created": 1798848000,
          "model": "gpt-4o-mini-2024-07-18",
          "service_tier": "default",
          "system_fingerprint": "fp_0000000000",
          "choices": [
            {
              "index": 0,
              "message": {
                "role": "assistant",
                "content": "Let me check.",
                "tool_calls": [
                  {
                    "id": "call_YLYDPLK5OrXx6AQAUdoN6h4q",
                    "type": "function",
                    "function": {
                      "name": "get_stock",
                      "arguments": "{\"sku\":\"E-5\"}"
                    }
                  }
                ],
                "refusal": null,
                "annotations": []
              },
              "logprobs": null,
              "finish_reason": "tool_calls"
            }
          ],
          "usage": {
            "prompt_tokens": 95,
            "completion_tokens": 16,
            "total_tokens": 111,
            "prompt_tokens_details": {
              "cached_tokens": 0,
              "audio_tokens": 0
            },
            "completion_tokens_details": {
              "reasoning_tokens": 0,
              "audio_tokens": 0,
              "accepted_prediction_tokens": 0,
              "rejected_prediction_tokens": 0
            }
          }
        }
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
      - '727'
    body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"Say \"Let me check\" and, in that same reply, call the tool to count the stock of part E-5."},{"role":"assistant","content":"Let me check.","tool_calls":[{"id":"call_YLYDPLK5OrXx6AQAUdoN6h4q","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"E-5\"}"}}]},{"role":"tool","tool_call_id":"call_YLYDPLK5OrXx6AQAUdoN6h4q","content":"63 units of E-5 are in the annex"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      Content-Length:
      - '834'
    body:
      string: |+
        {
          "id": "chatcmpl-7Es79nirSmt1nfTFL6XhmeYbwlHFZ",
          "object": "chat.completion",
          "created": 1798848000,
          "model": "gpt-4o-mini-2024-07-18",
          "service_tier": "default",
          "system_fingerprint": "fp_0000000000",
          "choices": [
            {
              "index": 0,
              "message": {
                "role": "assistant",
                "content": "There are 63 units of E-5.",
                "refusal": null,
                "annotations": []
              },
              "logprobs": null,
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 167,
            "completion_tokens": 8,
            "total_tokens": 175,
            "prompt_tokens_details": {
              "cached_tokens": 0,
              "audio_tokens": 0
            },
            "completion_tokens_details": {
              "reasoning_tokens": 0,
              "audio_tokens": 0,
              "accepted_prediction_tokens": 0,
              "rejected_prediction_tokens": 0
            }
          }
        }
version: 1
