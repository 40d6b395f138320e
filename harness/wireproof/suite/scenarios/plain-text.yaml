version: 1
title: Plain text
turns:
  - user: In one sentence, name the capital of France.
    expect:
      - contains: [Paris]
