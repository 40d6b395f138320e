version: 1
title: A system prompt
needs: [system]
instructions: You are the help desk of the Larkspur Hotel. Answer in one sentence.
turns:
  - user: Which hotel have I reached?
    expect:
      - contains: [Larkspur]
