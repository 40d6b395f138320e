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
      - '541'
    body: '{"model":"stand-in","input":[{"role":"user","content":"She said \"hi\"\nC:\\temp\n\nSave the two lines above, exactly as written, as one note on record 9007199254740993. Then give me its reference."}],"tools":[{"type":"function","name":"save_note","description":"Save a note and attach it to records.","parameters":{"type":"object","properties":{"text":{"type":"string","description":"The note, with its line breaks"},"record_ids":{"type":"array","items":{"type":"integer"}}},"required":["text","record_ids"]},"strict":false}],"stream":true}'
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
        data: {"response":{"background":false,"completed_at":null,"created_at":1798899760,"error":null,"frequency_penalty":0,"id":"resp_929515","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"stand-in","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Save a note and attach it to records.","name":"save_note","parameters":{"properties":{"record_ids":{"items":{"type":"integer"},"type":"array"},"text":{"description":"The note, with its line breaks","type":"string"}},"required":["text","record_ids"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"background":false,"completed_at":null,"created_at":1798899760,"error":null,"frequency_penalty":0,"id":"resp_929515","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"stand-in","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Save a note and attach it to records.","name":"save_note","parameters":{"properties":{"record_ids":{"items":{"type":"integer"},"type":"array"},"text":{"description":"The note, with its line breaks","type":"string"}},"required":["text","record_ids"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"arguments":"","call_id":"call_x49qnmax","id":"fc_670989_0","name":"save_note","status":"in_progress","type":"function_call"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.function_call_arguments.delta
        data: {"delta":"{\"text\":\"She said \\\\\\\"hi\\\\\\\"\\\\nC:\\\\\\\\temp\",\"record_ids\":[9007199254740992]}","item_id":"fc_670989_0","output_index":0,"sequence_number":3,"type":"response.function_call_arguments.delta"}

        event: response.function_call_arguments.done
        data: {"arguments":"{\"text\":\"She said \\\\\\\"hi\\\\\\\"\\\\nC:\\\\\\\\temp\",\"record_ids\":[9007199254740992]}","item_id":"fc_670989_0","output_index":0,"sequence_number":4,"type":"response.function_call_arguments.done"}

        event: response.output_item.done
        data: {"item":{"arguments":"{\"text\":\"She said \\\\\\\"hi\\\\\\\"\\\\nC:\\\\\\\\temp\",\"record_ids\":[9007199254740992]}","call_id":"call_x49qnmax","id":"fc_670989_0","name":"save_note","status":"completed","type":"function_call"},"output_index":0,"sequence_number":5,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"background":false,"completed_at":1798899760,"created_at":1798899760,"error":null,"frequency_penalty":0,"id":"resp_929515","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"stand-in","object":"response","output":[{"arguments":"{\"text\":\"She said \\\\\\\"hi\\\\\\\"\\\\nC:\\\\\\\\temp\",\"record_ids\":[9007199254740992]}","call_id":"call_x49qnmax","id":"fc_670989_0","name":"save_note","status":"completed","type":"function_call"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Save a note and attach it to records.","name":"save_note","parameters":{"properties":{"record_ids":{"items":{"type":"integer"},"type":"array"},"text":{"description":"The note, with its line breaks","type":"string"}},"required":["text","record_ids"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":360,"input_tokens_details":{"cached_tokens":0},"output_tokens":22,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":382}},"sequence_number":6,"type":"response.completed"}

    chunks: '1032@26 1040@27 250@27 270@27 272@27 341@27 1403@27'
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
      - '837'
    body: '{"model":"stand-in","input":[{"role":"user","content":"She said \"hi\"\nC:\\temp\n\nSave the two lines above, exactly as written, as one note on record 9007199254740993. Then give me its reference."},{"type":"function_call","call_id":"call_x49qnmax","name":"save_note","id":"fc_670989_0","arguments":"{\"text\":\"She said \\\\\\\"hi\\\\\\\"\\\\nC:\\\\\\\\temp\",\"record_ids\":[9007199254740992]}"},{"type":"function_call_output","call_id":"call_x49qnmax","output":"the note was saved as N-204"}],"tools":[{"type":"function","name":"save_note","description":"Save a note and attach it to records.","parameters":{"type":"object","properties":{"text":{"type":"string","description":"The note, with its line breaks"},"record_ids":{"type":"array","items":{"type":"integer"}}},"required":["text","record_ids"]},"strict":false}],"stream":true}'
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
        data: {"response":{"background":false,"completed_at":null,"created_at":1798899760,"error":null,"frequency_penalty":0,"id":"resp_944820","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"stand-in","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Save a note and attach it to records.","name":"save_note","parameters":{"properties":{"record_ids":{"items":{"type":"integer"},"type":"array"},"text":{"description":"The note, with its line breaks","type":"string"}},"required":["text","record_ids"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"background":false,"completed_at":null,"created_at":1798899760,"error":null,"frequency_penalty":0,"id":"resp_944820","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"stand-in","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Save a note and attach it to records.","name":"save_note","parameters":{"properties":{"record_ids":{"items":{"type":"integer"},"type":"array"},"text":{"description":"The note, with its line breaks","type":"string"}},"required":["text","record_ids"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"content":[],"id":"msg_633374","role":"assistant","status":"in_progress","type":"message"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.content_part.added
        data: {"content_index":0,"item_id":"msg_633374","output_index":0,"part":{"annotations":[],"logprobs":[],"text":"","type":"output_text"},"sequence_number":3,"type":"response.content_part.added"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"The note","item_id":"msg_633374","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"'","item_id":"msg_633374","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"s refere","item_id":"msg_633374","logprobs":[],"output_index":0,"sequence_number":6,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"nce","item_id":"msg_633374","logprobs":[],"output_index":0,"sequence_number":7,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" is N","item_id":"msg_633374","logprobs":[],"output_index":0,"sequence_number":8,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"-204","item_id":"msg_633374","logprobs":[],"output_index":0,"sequence_number":9,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":".","item_id":"msg_633374","logprobs":[],"output_index":0,"sequence_number":10,"type":"response.output_text.delta"}

        event: response.output_text.done
        data: {"content_index":0,"item_id":"msg_633374","logprobs":[],"output_index":0,"sequence_number":11,"text":"The note's reference is N-204.","type":"response.output_text.done"}

        event: response.content_part.done
        data: {"content_index":0,"item_id":"msg_633374","output_index":0,"part":{"annotations":[],"logprobs":[],"text":"The note's reference is N-204.","type":"output_text"},"sequence_number":12,"type":"response.content_part.done"}

        event: response.output_item.done
        data: {"item":{"content":[{"annotations":[],"logprobs":[],"text":"The note's reference is N-204.","type":"output_text"}],"id":"msg_633374","role":"assistant","status":"completed","type":"message"},"output_index":0,"sequence_number":13,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"background":false,"completed_at":1798899760,"created_at":1798899760,"error":null,"frequency_penalty":0,"id":"resp_944820","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"stand-in","object":"response","output":[{"content":[{"annotations":[],"logprobs":[],"text":"The note's reference is N-204.","type":"output_text"}],"id":"msg_633374","role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Save a note and attach it to records.","name":"save_note","parameters":{"properties":{"record_ids":{"items":{"type":"integer"},"type":"array"},"text":{"description":"The note, with its line breaks","type":"string"}},"required":["text","record_ids"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":452,"input_tokens_details":{"cached_tokens":0},"output_tokens":8,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":460}},"sequence_number":14,"type":"response.completed"}

    chunks: '1032@17 1040@17 215@17 230@17 190@17 183@23 190@23 185@24 187@24 186@24 184@24 210@24 259@24 305@24 1366@24'
version: 1
