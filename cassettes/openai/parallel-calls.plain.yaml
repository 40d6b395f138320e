metadata:
  wireproof:
    format: 1
    evidence:
      grade: constructed
      sources:
      - https://github.com/openai/openai-python
      - https://github.com/pydantic/pydantic-ai/blob/4fda389/tests/cassettes/test_cache_prefix_stability
      note: 'Not captured: the words, ids and token counts are made up. Inferred: a second call follows the shape of the first.'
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
      - '413'
    body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"How warm is it in Oslo and in Cairo? Look both up at the same time."}],"tools":[{"type":"function","function":{"name":"get_temperature","description":"Get the current temperature in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The city''s name alone, in English"}},"required":["city"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      Content-Length:
      - '1327'
    body:
      string: |+
        {
          "id": "chatcmpl-Fo1aroedndIyy10gwI3ZwHSge0OJN",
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
                "content": null,
                "tool_calls": [
                  {
                    "id": "call_f6XpSkFLz8VsBNP0vQNrYdzf",
                    "type": "function",
                    "function": {
                      "name": "get_temperature",
                      "arguments": "{\"city\":\"Oslo\"}"
                    }
                  },
                  {
                    "id": "call_B9fWnnMc5ulxERAz8ewOa37b",
                    "type": "function",
                    "function": {
                      "name": "get_temperature",
                      "arguments": "{\"city\":\"Cairo\"}"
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
            "prompt_tokens": 89,
            "completion_tokens": 24,
            "total_tokens": 113,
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
      - '928'
    body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"How warm is it in Oslo and in Cairo? Look both up at the same time."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_f6XpSkFLz8VsBNP0vQNrYdzf","type":"function","function":{"name":"get_temperature","arguments":"{\"city\":\"Oslo\"}"}},{"id":"call_B9fWnnMc5ulxERAz8ewOa37b","type":"function","function":{"name":"get_temperature","arguments":"{\"city\":\"Cairo\"}"}}]},{"role":"tool","tool_call_id":"call_f6XpSkFLz8VsBNP0vQNrYdzf","content":"14 degrees Celsius in Oslo"},{"role":"tool","tool_call_id":"call_B9fWnnMc5ulxERAz8ewOa37b","content":"31 degrees Celsius in Cairo"}],"tools":[{"type":"function","function":{"name":"get_temperature","description":"Get the current temperature in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The city''s name alone, in English"}},"required":["city"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      Content-Length:
      - '850'
    body:
      string: |+
        {
          "id": "chatcmpl-ALbZCXC4NVIZcdZ8Cy0CrO8HtWTDW",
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
                "content": "It is 14 degrees in Oslo and 31 in Cairo.",
                "refusal": null,
                "annotations": []
              },
              "logprobs": null,
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 218,
            "completion_tokens": 11,
            "total_tokens": 229,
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
