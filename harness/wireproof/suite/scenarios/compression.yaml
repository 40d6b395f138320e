version: 1
title: Compression by a sliding window
agent:
  window: 3
history:
  - {role: user, text: My old locker number was 111.}
  - {role: assistant, text: Noted.}
  - {role: user, text: My new locker number is 927.}
  - {role: assistant, text: Noted as well.}
turns:
  - user: What is my new locker number?
    expect:
      - request_omits: [My old locker number]
        request_contains: ["927"]
        contains: ["927"]
