version: 1
title: Token usage
needs: [usage]
turns:
  - user: Greet me in a few words.
    expect:
      - usage: true
