metadata:
  wireproof:
    format: 1
interactions:
- request:
    method: POST
    uri: http://provider.invalid/items?project=REDACTED
    headers: {}
    body: '{"model": "m", "messages": [{"role": "user", "content": "Issues of REDACTED?"}]}'
  response:
    status:
      code: 200
      message: OK
    headers: {}
    body:
      string: fine
- request:
    method: POST
    uri: http://provider.invalid/settings?key=REDACTED&org=REDACTED
    headers: {}
    body: '{"model": "m", "messages": [{"role": "user", "content": "Hi"}]}'
  response:
    status:
      code: 200
      message: OK
    headers: {}
    body:
      string: fine
- request:
    method: POST
    uri: http://provider.invalid/a
    headers: {}
    body: '{"model": "m", "messages": [{"role": "user", "content": "Open the REDACTED settings"}]}'
  response:
    status:
      code: 200
      message: OK
    headers: {}
    body:
      string: fine
- request:
    method: POST
    uri: http://provider.invalid/b
    headers: {}
    body: '{"model": "m", "messages": [{"role": "user", "content": "Which key opens the REDACTED settings?"}]}'
  response:
    status:
      code: 200
      message: OK
    headers: {}
    body:
      string: fine
- request:
    method: POST
    uri: http://provider.invalid/c
    headers: {}
    body: '{"model": "m", "messages": [{"role": "user", "content": "It runs in REDACTED"}]}'
  response:
    status:
      code: 200
      message: OK
    headers: {}
    body:
      string: fine
- request:
    method: POST
    uri: http://provider.invalid/d
    headers: {}
    body: '{"model": "m", "messages": [{"role": "user", "content": "Is REDACTED valid?"}], "api_key": "REDACTED"}'
  response:
    status:
      code: 200
      message: OK
    headers: {}
    body:
      string: fine
- request:
    method: POST
    uri: http://provider.invalid/e
    headers: {}
    body: '{"model": "m", "messages": [{"role": "user", "content": "Hi"}], "tools": [{"type": "mcp", "authorization": "t0k3n9QzX7bW2mK8vR4"}]}'
  response:
    status:
      code: 200
      message: OK
    headers: {}
    body:
      string: fine
- request:
    method: POST
    uri: http://provider.invalid/f
    headers: {}
    body: '{"model": "m", "messages": [{"role": "user", "content": "Hi"}], "password": "REDACTED"}'
  response:
    status:
      code: 200
      message: OK
    headers: {}
    body:
      string: fine
- request:
    method: POST
    uri: http://provider.invalid/g
    headers: {}
    body: '{"model": "m", "messages": [{"role": "user", "content": "About REDACTED"}]}'
  response:
    status:
      code: 200
      message: OK
    headers: {}
    body:
      string: fine
version: 1
