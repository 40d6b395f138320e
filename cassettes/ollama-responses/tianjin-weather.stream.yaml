metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:43437'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:43437/v1/responses
    headers:
      Host:
      - '127.0.0.1:43437'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '385'
    body: '{"model":"stand-in","input":[{"role":"user","content":"今天天津的天气怎么样？"}],"tools":[{"type":"function","name":"get_current_weather","description":"查询指定城市今天的天气。","parameters":{"type":"object","properties":{"location":{"type":"string","description":"城市的全称，例如：北京市"}},"required":["location"]},"strict":false}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Cache-Control:
      - no-cache
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - 'Sat, 02 Jan 2027 14:22:40 GMT'
    body:
      string: |+
        event: response.created
        data: {"response":{"background":false,"completed_at":null,"created_at":1798899760,"error":null,"frequency_penalty":0,"id":"resp_549795","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"stand-in","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"查询指定城市今天的天气。","name":"get_current_weather","parameters":{"properties":{"location":{"description":"城市的全称，例如：北京市","type":"string"}},"required":["location"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"background":false,"completed_at":null,"created_at":1798899760,"error":null,"frequency_penalty":0,"id":"resp_549795","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"stand-in","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"查询指定城市今天的天气。","name":"get_current_weather","parameters":{"properties":{"location":{"description":"城市的全称，例如：北京市","type":"string"}},"required":["location"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"arguments":"","call_id":"call_2cafxrt6","id":"fc_899321_0","name":"get_current_weather","status":"in_progress","type":"function_call"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.function_call_arguments.delta
        data: {"delta":"{\"location\":\"天津市\"}","item_id":"fc_899321_0","output_index":0,"sequence_number":3,"type":"response.function_call_arguments.delta"}

        event: response.function_call_arguments.done
        data: {"arguments":"{\"location\":\"天津市\"}","item_id":"fc_899321_0","output_index":0,"sequence_number":4,"type":"response.function_call_arguments.done"}

        event: response.output_item.done
        data: {"item":{"arguments":"{\"location\":\"天津市\"}","call_id":"call_2cafxrt6","id":"fc_899321_0","name":"get_current_weather","status":"completed","type":"function_call"},"output_index":0,"sequence_number":5,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"background":false,"completed_at":1798899760,"created_at":1798899760,"error":null,"frequency_penalty":0,"id":"resp_549795","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"stand-in","object":"response","output":[{"arguments":"{\"location\":\"天津市\"}","call_id":"call_2cafxrt6","id":"fc_899321_0","name":"get_current_weather","status":"completed","type":"function_call"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"查询指定城市今天的天气。","name":"get_current_weather","parameters":{"properties":{"location":{"description":"城市的全称，例如：北京市","type":"string"}},"required":["location"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":255,"input_tokens_details":{"cached_tokens":0},"output_tokens":11,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":266}},"sequence_number":6,"type":"response.completed"}

    chunks: '985@12 993@12 260@12 203@12 205@13 284@13 1299@13'
- request:
    method: POST
    uri: http://127.0.0.1:43437/v1/responses
    headers:
      Host:
      - '127.0.0.1:43437'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '639'
    body: '{"model":"stand-in","input":[{"role":"user","content":"今天天津的天气怎么样？"},{"type":"function_call","call_id":"call_2cafxrt6","name":"get_current_weather","id":"fc_899321_0","arguments":"{\"location\":\"天津市\"}"},{"type":"function_call_output","call_id":"call_2cafxrt6","output":"天津市：晴天，20-28°C，北风2级"}],"tools":[{"type":"function","name":"get_current_weather","description":"查询指定城市今天的天气。","parameters":{"type":"object","properties":{"location":{"type":"string","description":"城市的全称，例如：北京市"}},"required":["location"]},"strict":false}],"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Cache-Control:
      - no-cache
      Connection:
      - keep-alive
      Content-Type:
      - text/event-stream
      Date:
      - 'Sat, 02 Jan 2027 14:22:40 GMT'
    body:
      string: |+
        event: response.created
        data: {"response":{"background":false,"completed_at":null,"created_at":1798899760,"error":null,"frequency_penalty":0,"id":"resp_353350","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"stand-in","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"查询指定城市今天的天气。","name":"get_current_weather","parameters":{"properties":{"location":{"description":"城市的全称，例如：北京市","type":"string"}},"required":["location"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"background":false,"completed_at":null,"created_at":1798899760,"error":null,"frequency_penalty":0,"id":"resp_353350","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"stand-in","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"查询指定城市今天的天气。","name":"get_current_weather","parameters":{"properties":{"location":{"description":"城市的全称，例如：北京市","type":"string"}},"required":["location"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"content":[],"id":"msg_842543","role":"assistant","status":"in_progress","type":"message"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.content_part.added
        data: {"content_index":0,"item_id":"msg_842543","output_index":0,"part":{"annotations":[],"logprobs":[],"text":"","type":"output_text"},"sequence_number":3,"type":"response.content_part.added"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"今天天津是晴","item_id":"msg_842543","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"天","item_id":"msg_842543","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"，气温20","item_id":"msg_842543","logprobs":[],"output_index":0,"sequence_number":6,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"-","item_id":"msg_842543","logprobs":[],"output_index":0,"sequence_number":7,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"28","item_id":"msg_842543","logprobs":[],"output_index":0,"sequence_number":8,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"°","item_id":"msg_842543","logprobs":[],"output_index":0,"sequence_number":9,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"C","item_id":"msg_842543","logprobs":[],"output_index":0,"sequence_number":10,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"，北风2级","item_id":"msg_842543","logprobs":[],"output_index":0,"sequence_number":11,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"。","item_id":"msg_842543","logprobs":[],"output_index":0,"sequence_number":12,"type":"response.output_text.delta"}

        event: response.output_text.done
        data: {"content_index":0,"item_id":"msg_842543","logprobs":[],"output_index":0,"sequence_number":13,"text":"今天天津是晴天，气温20-28°C，北风2级。","type":"response.output_text.done"}

        event: response.content_part.done
        data: {"content_index":0,"item_id":"msg_842543","output_index":0,"part":{"annotations":[],"logprobs":[],"text":"今天天津是晴天，气温20-28°C，北风2级。","type":"output_text"},"sequence_number":14,"type":"response.content_part.done"}

        event: response.output_item.done
        data: {"item":{"content":[{"annotations":[],"logprobs":[],"text":"今天天津是晴天，气温20-28°C，北风2级。","type":"output_text"}],"id":"msg_842543","role":"assistant","status":"completed","type":"message"},"output_index":0,"sequence_number":15,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"background":false,"completed_at":1798899760,"created_at":1798899760,"error":null,"frequency_penalty":0,"id":"resp_353350","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"stand-in","object":"response","output":[{"content":[{"annotations":[],"logprobs":[],"text":"今天天津是晴天，气温20-28°C，北风2级。","type":"output_text"}],"id":"msg_842543","role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"查询指定城市今天的天气。","name":"get_current_weather","parameters":{"properties":{"location":{"description":"城市的全称，例如：北京市","type":"string"}},"required":["location"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":329,"input_tokens_details":{"cached_tokens":0},"output_tokens":10,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":339}},"sequence_number":16,"type":"response.completed"}

    chunks: '985@7 993@8 215@8 230@8 200@8 185@8 193@10 183@10 184@10 184@10 184@10 196@10 186@10 234@11 283@11 329@11 1344@11'
version: 1
